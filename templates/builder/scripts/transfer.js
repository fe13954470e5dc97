// A character as a file or a link, and back. Reading throws an `Unreadable`.

/** Says why a file or link cannot be opened. */
class Unreadable extends Error {}

/** @typedef {Held & {doubts?: string[]}} Received A character, as it came. */

const Transfer = {
  LINK: "#character=",
  MOST_BYTES: 4_000_000,
  /** A mark on the sheet goes into a file as a comment, since it is no part of the character. */
  MARK: /^# In play: (".*")$/,

  /** @type {(received: Received) => Received} */
  accept(received) {
    if (!Reader.isMap(received.data) || Reader.keys(received.data).length === 0) throw new Unreadable(say("builder.holds_none", GAME.named));
    return received;
  },

  heading() {
    return `# ${GAME.kind === "characters" ? "A character" : `One of the ${GAME.kind}`} of ${YamlWriter.scalar(GAME.title)}`;
  },

  /** @type {(held: Held & {data: DataMap}) => File} */
  toFile({ data, comments = [], marks = {} }) {
    const name = [...Typed.id(Reader.text(data, "name"))].slice(0, 40).join("") || Typed.id(GAME.named.noun);
    const notes = Object.entries(marks).map((mark) => `# In play: ${mark.map(YamlWriter.quoted).join(": ")}\n`);
    return new File([`${Transfer.heading()}\n${YamlWriter.write(data, comments)}`, ...notes], `${name}.yaml`, { type: "application/yaml" });
  },

  /** @param {File} file */
  async fromFile(file) {
    if (file.size > Transfer.MOST_BYTES) throw new Unreadable(say("builder.file_too_large"));
    const contents = await file.arrayBuffer().catch(() => Promise.reject(new Unreadable(say("builder.file_unread"))));
    const { data, comments, doubts } = YamlReader.read(Transfer.decode(new Uint8Array(contents)));
    const marks = Object.fromEntries(comments.flatMap(({ text }) => Transfer.marksIn(text)));
    const own = comments.filter(({ text }) => text !== Transfer.heading() && Transfer.marksIn(text).length === 0);
    return Transfer.accept({ data, comments: own, marks, doubts, isSaved: true });
  },

  /** @type {(comment: string) => [string, string][]} */
  marksIn(comment) {
    const marks = Shelf.attempt(() => Object.entries(JSON.parse(`{${Transfer.MARK.exec(comment)?.[1]}}`))) ?? [];
    return marks.map(([place, text]) => [place, String(text)]);
  },

  /** @param {Uint8Array} bytes Notepad marks UTF-16 as such. Its other encodings could only be guessed at. */
  decode(bytes) {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
    if (encoding === "utf-8" && bytes.includes(0)) throw new Unreadable(say("builder.file_not_text"));
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      throw new Unreadable(say("builder.file_not_utf"));
    }
  },

  /** @param {string} text So that a link that lost or changed a letter is not taken for another character. */
  checksum(text) {
    return Model.checksum(text).toString(36);
  },

  /** @param {DataMap} data A fragment, which a browser sends to no server. */
  toLink(data) {
    const json = JSON.stringify(data, (_, value) => (typeof value === "string" && /^data:image\/\w+;base64,/.test(value) ? undefined : value));
    const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join("");
    const body = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `${location.href.split("#")[0]}${Transfer.LINK}${body}.${Transfer.checksum(body)}`;
  },

  /** @param {string} hash */
  fromLink(hash) {
    // A chat program may take the punctuation after a link for part of it.
    const [, body = "", checksum] = /^([\w-]*)\.([a-z\d]*)/.exec(hash.slice(Transfer.LINK.length)) ?? [];
    const damaged = new Unreadable(say("builder.link_damaged"));
    if (checksum !== Transfer.checksum(body)) throw damaged;
    let data;
    try {
      const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
      data = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw damaged;
    }
    return Transfer.accept({ data });
  },
};
