// The control for a picture. It shrinks what the player picks, so that it fits in storage and in a character file.

class Portrait {
  /** In pixels: 300 to the inch in a frame of two inches. */
  static LONGEST_SIDE = 600;

  /** @param {string} picture A path from the game's folder, or the picture itself. */
  static address(picture) {
    return picture.startsWith("data:") ? picture : Site.root + picture.split("/").map(encodeURIComponent).join("/");
  }

  /** @type {(value: Value | Fault, alt: string) => Child} */
  static image(value, alt) {
    if (typeof value !== "string") return false;
    // A file that lay beside the character's own is out of a page's reach.
    const image = Dom.make("img", { class: "likeness", src: Portrait.address(value), alt, onerror: () => image.replaceWith(Dom.make("small", {}, value.split("/").pop())) });
    return image;
  }

  /** @type {(editor: Editor) => HTMLElement} The character's first picture, if it has one. */
  static of(editor) {
    const slot = editor.model.offered(editor.kind).find((at) => editor.kind.fields[at].type.is === "picture");
    return Portrait.frame(editor, () => (slot === undefined ? null : Editor.read(editor.record, slot, [])), "");
  }

  /** @type {(editor: Editor, read: () => Value | Fault, alt: string) => HTMLElement} */
  static frame(editor, read, alt) {
    const frame = Dom.make("span", { class: "portrait" });
    /** @type {Value | Fault} */
    let drawn = null;
    return editor.watch(frame, () => drawn !== read() && Dom.fill(frame, Portrait.image((drawn = read()), alt)));
  }

  /** @type {(file: File) => Promise<string>} As the address of a JPEG, which keeps nothing of where or when it was taken. */
  static async shrunk(file) {
    const picture = await createImageBitmap(file);
    const scale = Math.min(Portrait.LONGEST_SIDE / Math.max(picture.width, picture.height), 1);
    const canvas = Dom.make("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.85);
  }

  /** @type {(editor: Editor, cell: Cell, setting: Setting) => HTMLElement} */
  static control(editor, cell, setting) {
    const refusal = Dom.make("div", { class: "is-error", role: "status" });
    const onchange = async () => {
      const [picked] = file.files ?? [];
      const address = picked && (await Portrait.shrunk(picked).catch(() => undefined));
      refusal.textContent = picked && !address ? say("builder.not_picture", { file: picked.name }) : "";
      if (address) editor.change(cell, address);
      file.value = "";
    };
    const file = Dom.make("input", { type: "file", accept: "image/*", hidden: true, onchange });
    const verb = say("builder.choose_picture");
    const choose = Dom.button(verb, () => file.click(), { class: "button add", id: setting.id, name: cell.path, "aria-label": sayLabelled(cell.label, verb) });
    const forget = () => {
      editor.change(cell, undefined);
      choose.focus();
    };
    const clear = Dom.cross(say("builder.clear", { label: cell.label }), forget);
    editor.watch(clear, () => (clear.hidden = Reader.isBlank(cell.get())));
    const frame = Portrait.frame(editor, () => editor.valueAt(cell), cell.label);
    return Dom.make("div", { class: "control" }, Dom.make("div", { class: "foot" }, frame, choose, clear, file), refusal, editor.notice(cell));
  }
}
