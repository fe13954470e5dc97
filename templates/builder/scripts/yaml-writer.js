// Writes a character file.

const YamlWriter = {
  /** @param {Data} data */
  scalar(data) {
    const text = String(data);
    const isPlain = /^(-?\d|\p{L})([\p{L}\p{N}_ ./+'’-]*[\p{L}\p{N}.])?$/u.test(text) && !/^null$/i.test(text);
    const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const whole = text.replace(/\p{Surrogate}/gu, "\ufffd");
    return isPlain ? text : JSON.stringify(whole).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  },

  /** @type {(data: Data) => string | undefined} On one line, if it is short and flat. */
  flow(data) {
    if (typeof data !== "object" || data === null) return YamlWriter.scalar(data);
    if (Object.values(data).some((item) => typeof item === "object")) return undefined;
    const entries = Object.entries(data).map(([key, value]) => `${YamlWriter.scalar(key)}: ${YamlWriter.scalar(value)}`);
    const line = Array.isArray(data) ? `[${data.map(YamlWriter.scalar).join(", ")}]` : `{${entries.join(", ")}}`;
    return line.length <= 90 ? line : undefined;
  },

  /** @type {(data: Data) => string[]} */
  lines(data) {
    const indented = (/** @type {Data} */ inner) => YamlWriter.lines(inner).map((line) => `  ${line}`);
    return Object.entries(data ?? {}).flatMap(([key, value]) => {
      const lead = Array.isArray(data) ? "-" : `${YamlWriter.scalar(key)}:`;
      if (YamlWriter.flow(value)) return [`${lead} ${YamlWriter.flow(value)}`];
      return Array.isArray(data) ? indented(value).map((line, at) => (at === 0 ? `-${line.slice(1)}` : line)) : [lead, ...indented(value)];
    });
  },
};
