// Lines of code as elements. Their text only ever becomes text nodes.

import type { Location } from "vscode-languageclient";
import type { Row } from "../../protocol";
import type { Cursor } from "../messages";

const TOKEN = /\/\/.*|[%A-Za-z_][\w@#]*|\d[\w.]*(?:e[-+]\d+)?|[^]/g;
const KEYWORD =
  /^(if|else|loop|continuing|switch|case|default|break|continue|return|discard|halt|with|out|inout|exit|declare|assign|call|function|signature|parameters)$/;
const TYPE =
  /^(void|bool|u?int(\d+_t)?|float(16_t)?|double|bits\d+|[a-z]*\d*(vec|mat)\d+(x\d)?|[iu]?(sampler|image)[123C]\w*)$/;

const sources = new WeakMap<Element, Location>();

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  children.forEach((child) => {
    made.append(child);
  });
  return made;
}

export function rowElement(row: Row): HTMLElement {
  const tokens = [...row.text.matchAll(TOKEN)].map(({ 0: token, index }) => {
    const kind = classOf(token, row.text[index - 1], row.text[index + token.length]);
    return kind ? element("span", kind, token) : token;
  });
  const made = element("div", `row ${row.change ?? ""}`, ...tokens);
  made.normalize();
  made.title = row.text.length > 56 ? row.text.trim() : "";
  if (row.source) {
    sources.set(made, row.source);
    made.classList.add("linked");
    made.tabIndex = 0;
    made.dataset.line = String(row.source.range.start.line + 1);
  }
  return made;
}

function classOf(token: string, before?: string, after?: string): string | undefined {
  if (token.startsWith("//")) {
    return "comment";
  } else if (/^(\d|true$|false$)/.test(token)) {
    return "number";
  } else if (!/^[%\w]/.test(token) || before === ".") {
    return undefined;
  } else if (token === "phi" || token === "undef") {
    return token;
  }
  return KEYWORD.test(token) ? "keyword" : TYPE.test(token) ? "type" : after === "(" ? "call" : "name";
}

/** What a click on an element leads to: its row's source, or else the first in its block. */
export function sourceOf(target: Element): Location | undefined {
  const row = target.closest(".linked") ?? target.closest(".block")?.querySelector(".linked");
  return row ? sources.get(row) : undefined;
}

/** Marks the rows that stand for the cursor's line, and returns the first. */
export function markCursor(cursor?: Cursor): Element | undefined {
  const rows = [...document.querySelectorAll(".linked")];
  return rows.filter((row) => {
    const source = sources.get(row);
    const isHere =
      source &&
      source.uri === cursor?.uri &&
      source.range.start.line <= cursor.line &&
      cursor.line <= source.range.end.line;
    return row.classList.toggle("current", isHere === true);
  })[0];
}

/** Marks every mention of the name under the mouse. */
export function markName(target: Element): void {
  const name = target.classList.contains("name") ? target.textContent : undefined;
  document.querySelectorAll(".name").forEach((each) => each.classList.toggle("same", each.textContent === name));
}
