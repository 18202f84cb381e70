// Where Emmet, which is part of VS Code, takes a shader's code for an abbreviation of HTML.

export const EMMET_LANGUAGES = ["html", "vue", "svelte", "javascriptreact", "typescriptreact"];

/** Emmet's list opens after these too, or stays open, so the server's provider must be asked. */
export const EMMET_TRIGGERS = "0123456789*])}>!:$".split("");

const SEPARATOR = /[\s,;=<&|?]/;

const NUMBERS = /^([-+*/>:]|\d[\w.]*(?![\w.]))*$/;

/** Such as `vec2(1.0` or `sin(x)`. */
const ENDS_IN_PARENTHESES = /(\((-?\d[\w.]*)?|\))$/;

/** Emmet takes parentheses for a group only beside one of its operators. */
const GROUP = /[*+>^]\(|\)[*+>^]/;

/**
 * At least as much of the text before the cursor as Emmet may offer to expand, such as `b*2` or `a[i + 1`. It reads on
 * past the brackets that close right after the cursor.
 */
export function abbreviationAt(before: string, after: string): string {
  let depth = /^[)\]}]*/.exec(after)?.[0].replaceAll(")", "").length ?? 0;
  let start = before.length;
  for (; start > 0; start--) {
    const character = before.charAt(start - 1);
    const isOpening = "[{".includes(character);
    if (depth === 0 && (isOpening || SEPARATOR.test(character))) {
      break;
    }
    depth += Number("]}".includes(character)) - Number(isOpening);
  }
  const text = before.slice(start);
  const isPlain = NUMBERS.test(text) || (ENDS_IN_PARENTHESES.test(text) && !GROUP.test(text));
  return depth > 0 || isPlain ? "" : text;
}
