// What a student needs in JupyterLab and in the browser edition alike.

export function helpStudent(app, tracker, documents, packages) {}
