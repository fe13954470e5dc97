// A character as a file or a link, and back. Reading throws an `Unreadable`.

/** Says why a file or link cannot be opened. */
class Unreadable extends Error {}

const Transfer = {
  LINK: "#character=",
  MOST_BYTES: 1_000_000,

  /** @type {(data: Data) => DataMap} */
  accept(data) {
    if (!Tidy.isMap(data) || Reader.keys(data).length === 0) throw new Unreadable("it holds no character");
    const tidy = new Tidy(data);
    if (tidy.strays.length > 0) throw new Unreadable(`${Transfer.quoteSome(tidy.strays)} cannot be part of a character of ${GAME.title}`);
    return tidy.data;
  },

  /** @param {string[]} names */
  quoteSome(names) {
    return names.slice(0, 3).map((name) => `“${name.slice(0, 40)}”`).join(", ") + (names.length > 3 ? " and more" : "");
  },

  /** @param {DataMap} data */
  toFile(data) {
    const name = [...Typed.id(Reader.text(data, "name"))].slice(0, 40).join("") || "character";
    const text = [`# A character of ${YamlWriter.scalar(GAME.title)}`, ...YamlWriter.lines(data), ""].join("\n");
    return new File([text], `${name}.yaml`, { type: "application/yaml" });
  },

  /** @param {File} file */
  async fromFile(file) {
    if (file.size > Transfer.MOST_BYTES) throw new Unreadable("it is too large to be a character");
    const contents = await file.arrayBuffer().catch(() => Promise.reject(new Unreadable("the browser cannot read it")));
    return Transfer.accept(YamlReader.read(Transfer.decode(new Uint8Array(contents))));
  },

  /** @param {Uint8Array} bytes Notepad marks UTF-16 as such. Its other encodings could only be guessed at. */
  decode(bytes) {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
    if (encoding === "utf-8" && bytes.includes(0)) throw new Unreadable("it is not a character file");
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      throw new Unreadable("it is not UTF-8 text. If it is a character file, save it again as UTF-8");
    }
  },

  /** @param {string} text FNV-1a, so that a link that lost or changed a letter is not taken for another character. */
  checksum(text) {
    return ([...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0).toString(36);
  },

  /** @param {DataMap} data A fragment, which a browser sends to no server. */
  toLink(data) {
    const bytes = Array.from(new TextEncoder().encode(JSON.stringify(data)), (byte) => String.fromCharCode(byte)).join("");
    const body = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${location.href.split("#")[0]}${Transfer.LINK}${body}.${Transfer.checksum(body)}`;
  },

  /** @param {string} hash */
  fromLink(hash) {
    // A chat program may take the punctuation after a link for part of it.
    const [, body = "", checksum] = /^([\w-]*)\.([a-z\d]*)/.exec(hash.slice(Transfer.LINK.length)) ?? [];
    const damaged = new Unreadable("it is damaged, or part of it is missing");
    if (checksum !== Transfer.checksum(body)) throw damaged;
    let data;
    try {
      const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
      data = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw damaged;
    }
    return Transfer.accept(data);
  },
};
