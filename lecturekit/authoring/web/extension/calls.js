// Calls between the page and its workers, over anything that has postMessage.

export function answerCalls(port, functions) {
  port.onmessage = async ({ data: { id, name, values } }) => {
    if (!name) return;
    try {
      port.postMessage({ id, result: await functions[name](...values) });
    } catch (error) {
      port.postMessage({ id, error: String(error?.message ?? error) });
    }
  };
}

export function caller(port, whenBroken) {
  const me = Math.random();
  const waiting = new Map();
  let calls = 0;
  let failure;
  port.onmessage = ({ data: { id, result, error } }) => {
    const call = waiting.get(id);
    waiting.delete(id);
    if (error) call?.reject(new Error(error));
    else call?.resolve(result);
  };
  port.onerror = () => {
    failure = new Error(whenBroken);
    waiting.forEach((call) => call.reject(failure));
  };
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      const id = `${me} ${calls++}`;
      waiting.set(id, { resolve, reject });
      port.postMessage({ id, name, values });
    });
}
