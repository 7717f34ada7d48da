// Tells the course's notebooks from other people's, which the extension leaves alone.

// Of a student's copy, a lecture in the repository, and a homework.
const STAMPS = ["course_version", "built_from", "lectures_homework"];
const SET_UP = /^[ \t]*%(re)?load_ext[ \t]+lib[ \t]*(#.*)?$/m;

// Of a notebook as its file holds it. A shared model has the same fields.
export function isCourseFile({ metadata, cells }) {
  const isSetUp = (cell) => cell.cell_type === "code" && SET_UP.test([cell.source].flat().join(""));
  return STAMPS.some((key) => key in metadata) || cells.some(isSetUp);
}

// Of a notebook model that has been loaded.
export const isCourseNotebook = (model) => isCourseFile(model.sharedModel);

export const languageOf = (metadata) => metadata.course_language ?? "en";
