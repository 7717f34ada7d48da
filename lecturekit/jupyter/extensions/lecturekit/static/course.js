// Tells the course's notebooks from other people's, which the extension leaves alone.

// Of a student's copy, a lecture in the repository, and a homework.
const STAMPS = ["course_version", "built_from", "lectures_homework"];
const SET_UP = /^[ \t]*%(re)?load_ext[ \t]+lib[ \t]*(#.*)?$/m;

function isCourse(metadata, code) {
  return STAMPS.some((key) => key in metadata) || code.some((source) => SET_UP.test(source));
}

// Of a notebook model that has been loaded.
export function isCourseNotebook(model) {
  const code = [...model.cells].filter((cell) => cell.type === "code");
  return isCourse(model.metadata, code.map((cell) => cell.sharedModel.getSource()));
}

// Of a notebook as its file holds it.
export function isCourseFile({ metadata, cells }) {
  const code = cells.filter((cell) => cell.cell_type === "code");
  return isCourse(metadata, code.map((cell) => [cell.source].flat().join("")));
}
