// Keeps hold of a piece of a document's text while the document is edited.

/** As `vscode.TextDocumentContentChangeEvent`. */
export interface Change {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

/** Offsets into a text. Once the piece is deleted it is lost, until an edit such as an undo writes its line again. */
export class Anchor {
  isLost = false;
  /** The piece, and what stands before it on its line, when it was last seen. */
  private piece = "";
  private lead = "";

  constructor(
    public start: number,
    public end: number,
    text: string,
  ) {
    this.remember(text);
  }

  /** The changes come last first, as VS Code gives them, and `text` is their result. */
  follow(changes: readonly Change[], text: string): void {
    if (!this.isLost) {
      changes.forEach((change) => {
        this.move(change);
      });
    }
    if (this.isLost) {
      this.recover(changes, text);
    } else {
      this.remember(text);
    }
  }

  private move({ rangeOffset: from, rangeLength, text }: Change): void {
    const [to, growth] = [from + rangeLength, text.length - rangeLength];
    if (to <= this.start) {
      this.start += growth;
      this.end += growth;
    } else if (from < this.start || (from === this.start && (to > this.end || (to === this.end && !text)))) {
      this.isLost = true;
    } else if (from < this.end) {
      this.end = to <= this.end ? this.end + growth : from;
    }
  }

  private remember(text: string): void {
    this.piece = text.slice(this.start, this.end);
    this.lead = text.slice(text.lastIndexOf("\n", this.start) + 1, this.start).trimStart();
  }

  /** Only a match that a change has just written to counts, not a similar line elsewhere. */
  private recover(changes: readonly Change[], text: string): void {
    const wanted = this.lead + this.piece;
    let shift = 0;
    for (const change of [...changes].reverse()) {
      const from = Math.max(0, change.rangeOffset + shift - wanted.length + 1);
      const to = change.rangeOffset + shift + change.text.length + wanted.length - 1;
      const found = change.text ? text.slice(from, to).indexOf(wanted) : -1;
      if (found >= 0) {
        this.start = from + found + this.lead.length;
        this.end = this.start + this.piece.length;
        this.isLost = false;
        return;
      }
      shift += change.text.length - change.rangeLength;
    }
  }
}
