// Brings into an open notebook what has changed in its file, and keeps every unsaved edit.
// `base` is the notebook as this tab last read or wrote it, and `theirs` is what the file holds now.

const asText = (value) => JSON.stringify(value);

// What a person wrote. Running a cell does not change it.
function written({ cell_type, source, metadata, attachments }) {
  return asText([cell_type, source, metadata.tags ?? [], metadata.slideshow ?? {}, attachments ?? {}]);
}

// Cells have no ids before nbformat 4.5. There, an edit counts as a new cell in place of an old one.
function byKey(cells) {
  const found = new Map();
  for (const cell of cells) {
    let key = cell.id ?? written(cell);
    while (found.has(key)) key += "+";
    found.set(key, cell);
  }
  return found;
}

// The keys of both sides. The side that has moved cells decides the order.
function order(base, mine, theirs) {
  const shared = (one, other) => asText([...one.keys()].filter((key) => other.has(key)));
  const [lead, rest] = shared(theirs, base) === shared(base, theirs) ? [mine, theirs] : [theirs, mine];
  const keys = [...lead.keys()];
  let place = 0;
  for (const key of rest.keys()) {
    if (lead.has(key)) {
      place = keys.indexOf(key) + 1;
      continue;
    }
    // Where both have a new cell, this tab's is the lower, and so it runs last.
    while (rest === mine && place < keys.length && !mine.has(keys[place])) place++;
    keys.splice(place++, 0, key);
  }
  return keys;
}

// The merged cells, each with the key of this tab's cell that it stands for, if there is one.
function mergedCells(...notebooks) {
  const [base, mine, theirs] = notebooks.map(({ cells }) => byKey(cells));
  return order(base, mine, theirs).flatMap((key) => {
    const isChanged = (cell) => !base.has(key) || written(cell) !== written(base.get(key));
    const [here, there] = [mine.get(key), theirs.get(key)];
    if (!here) return isChanged(there) ? [{ cell: there }] : [];
    if (!there) return isChanged(here) ? [{ key, cell: here, isClash: base.has(key) }] : [];
    if (!isChanged(there) || written(here) === written(there)) return [{ key, cell: here }];
    if (!isChanged(here)) return [{ key, cell: there }];
    return [{ cell: { ...there, id: undefined }, isClash: true }, { key, cell: here }];
  });
}

// Cells change where they stand, so the cursor stays put. Says whether both sides changed one cell.
export function takeIn(model, base, theirs) {
  const notebook = model.sharedModel;
  const mine = model.toJSON();
  const keys = [...byKey(mine.cells).keys()];
  const merged = mergedCells(base, mine, theirs);
  const staying = new Set(merged.map(({ key }) => key));
  merged.forEach(({ key, cell }, place) => {
    while (place < keys.length && !staying.has(keys[place])) remove(place);
    const at = keys.indexOf(key, place);
    if (at === place && notebook.getCell(at).cell_type === cell.cell_type) {
      if (!mine.cells.includes(cell)) rewrite(notebook.getCell(at), cell);
      return;
    }
    if (at >= 0) remove(at);
    notebook.insertCell(place, cell);
    keys.splice(place, 0, null);
  });
  while (keys.length > merged.length) remove(merged.length);
  // A notebook that has gone back to English has lost its language.
  for (const [name, value] of Object.entries({ course_language: undefined, ...theirs.metadata })) {
    if (asText(value) !== asText(base.metadata[name])) model.setMetadata(name, value);
  }
  return merged.some(({ isClash }) => isClash);

  function remove(place) {
    notebook.deleteCell(place);
    keys.splice(place, 1);
  }
}

function rewrite(shown, cell) {
  shown.setSource(cell.source);
  shown.setMetadata(cell.metadata);
  shown.setAttachments?.(cell.attachments);
  shown.setOutputs?.(cell.outputs);
}
