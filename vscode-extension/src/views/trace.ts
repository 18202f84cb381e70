import * as vscode from "vscode";
import { type Trace, traceRequest, type TraceRole, type TraceStep } from "../protocol";
import type { Server } from "../server";
import { Anchor } from "./anchor";
import { rangeOf, reveal } from "./reveal";

type Direction = keyof Trace;

const DIRECTIONS = {
  sources: { heading: "comes from", icon: "arrow-left", ends: "input", color: "glslflow.traceSource" },
  effects: { heading: "affects", icon: "arrow-right", ends: "output", color: "glslflow.traceEffect" },
} as const;

const ROLES: Record<TraceRole, { icon: string; color?: string; note?: string }> = {
  value: { icon: "symbol-variable" },
  call: { icon: "symbol-method" },
  argument: { icon: "symbol-parameter", note: "argument" },
  condition: { icon: "git-branch", color: "charts.yellow" },
  input: { icon: "sign-in", color: "charts.blue", note: "input" },
  constant: { icon: "symbol-constant", note: "constant" },
  unset: { icon: "warning", color: "editorWarning.foreground", note: "not set" },
  output: { icon: "sign-out", color: "charts.green", note: "output" },
  unknown: { icon: "question", note: "not analysed" },
};

/** The tree starts unfolded as far as this many steps, nearest first. */
const UNFOLDED_STEPS = 30;

/** A step as one place in the tree has it. A step can have several, of which the nearest to the root is its first. */
interface Item {
  index: number;
  step: TraceStep;
  isFirst: boolean;
  parent?: Item;
}

/** One direction of a trace. */
class TraceTree implements vscode.TreeDataProvider<Item> {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private steps: TraceStep[] = [];
  private isComplete = true;

  constructor(readonly direction: Direction) {}

  show(trace: Trace | null): void {
    this.steps = trace?.[this.direction].steps ?? [];
    this.isComplete = trace?.[this.direction].complete ?? true;
    this.changed.fire(undefined);
  }

  getChildren(parent?: Item): Item[] {
    return (parent?.step.next ?? [0]).flatMap((index) => {
      const step = this.steps[index];
      const isFirst =
        !parent || (parent.isFirst && this.steps.find(({ next }) => next.includes(index)) === parent.step);
      return step && !isOnPath(parent, index) ? [{ index, step, isFirst, parent }] : [];
    });
  }

  getTreeItem(shown: Item): vscode.TreeItem {
    const { index, step, isFirst } = shown;
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const state = !this.getChildren(shown).length ? None : isFirst && index < UNFOLDED_STEPS ? Expanded : Collapsed;
    const item = new vscode.TreeItem(step.label, state);
    const role = ROLES[step.role];
    const line = `line ${step.location.range.start.line + 1}`;
    if (index === 0) {
      item.description = `${DIRECTIONS[this.direction].heading} ${this.summary()}`;
      item.iconPath = new vscode.ThemeIcon(DIRECTIONS[this.direction].icon);
    } else {
      const isElsewhere = step.function !== this.steps[0]?.function;
      item.description = [role.note, isElsewhere ? `${step.function}, ${line}` : line].filter(Boolean).join(" · ");
      item.iconPath = new vscode.ThemeIcon(role.icon, role.color ? new vscode.ThemeColor(role.color) : undefined);
    }
    item.tooltip = `${step.label}\n${vscode.workspace.asRelativePath(vscode.Uri.parse(step.location.uri))}, ${line}`;
    item.command = { command: "glslflow.revealStep", title: "Go to", arguments: [step] };
    return item;
  }

  /** The names of the inputs or outputs that the steps end in. */
  private summary(): string {
    const { ends } = DIRECTIONS[this.direction];
    const names = this.steps.filter(({ role }) => role === ends).map(({ label }) => label.split(/[^\w@%#]/)[0]);
    const list = [...new Set(names)].filter(Boolean).join(", ") || `no ${ends}`;
    return this.isComplete ? list : `${list}, and more than is shown`;
  }
}

/** A loop leads back to the step that it started from. */
function isOnPath(item: Item | undefined, index: number): boolean {
  return item !== undefined && (item.index === index || isOnPath(item.parent, index));
}

/** "Trace Value": its trees, and the highlights on its lines. Both stay true while the document is edited. */
export function traceView(server: Server): vscode.Disposable {
  const trees = [new TraceTree("sources"), new TraceTree("effects")];
  const highlights = trees.map(({ direction }) => {
    const color = new vscode.ThemeColor(DIRECTIONS[direction].color);
    const borderStyle = direction === "sources" ? "dashed" : "dotted";
    // Only high-contrast themes have this colour, and there a tint is too faint.
    const border = { borderColor: new vscode.ThemeColor("contrastActiveBorder"), borderWidth: "1px", borderStyle };
    const style = { isWholeLine: true, backgroundColor: color, overviewRulerColor: color, ...border };
    return { direction, type: vscode.window.createTextEditorDecorationType(style) };
  });
  let traced: { document: vscode.TextDocument; anchor: Anchor; isSelection: boolean } | undefined;
  let asked = 0;
  let trace: Trace | null = null;

  function highlight(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      for (const { direction, type } of highlights) {
        const here = (trace?.[direction].steps ?? [])
          .map(({ location }) => location)
          .filter(({ uri }) => vscode.Uri.parse(uri).toString() === editor.document.uri.toString());
        const lines = new Set(here.map(({ range }) => rangeOf(range).start.line));
        editor.setDecorations(
          type,
          [...lines].map((line) => new vscode.Range(line, 0, line, 0)),
        );
      }
    }
  }

  function show(found: Trace | null): void {
    trace = found;
    trees.forEach((tree) => {
      tree.show(found);
    });
    highlight();
  }

  async function ask(): Promise<Trace | null> {
    const client = server.running;
    if (!client || !traced || traced.anchor.isLost) {
      return null;
    }
    const { document, anchor, isSelection } = traced;
    const range = new vscode.Range(
      document.positionAt(anchor.start),
      document.positionAt(isSelection ? anchor.end : anchor.start),
    );
    return client.sendRequest(traceRequest, {
      textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      range: client.code2ProtocolConverter.asRange(range),
    });
  }

  async function refresh(): Promise<void> {
    const turn = ++asked;
    const found = await ask().catch(() => null);
    if (turn === asked) {
      show(found);
    }
  }

  /** Leaves the views there, or gone, even if a later refresh overtakes this one. */
  async function refreshViews(): Promise<void> {
    await refresh();
    await vscode.commands.executeCommand("setContext", "glslflow.isTracing", traced !== undefined);
  }

  async function begin({ document, selection }: vscode.TextEditor): Promise<void> {
    // A cursor stands for the name that it touches, or else for the character after it.
    const touched =
      document.getWordRangeAtPosition(selection.start) ?? selection.with({ end: selection.end.translate(0, 1) });
    const { start, end } = selection.isEmpty ? touched : selection;
    const anchor = new Anchor(document.offsetAt(start), document.offsetAt(end), document.getText());
    traced = { document, anchor, isSelection: !selection.isEmpty };
    // A preview tab would close, and end the trace, as soon as a step in another file was shown.
    await vscode.commands.executeCommand("workbench.action.keepEditor");
    await refreshViews();
    await vscode.commands.executeCommand("glslflow.sources.focus", { preserveFocus: true });
  }

  function clear(): Promise<void> {
    traced = undefined;
    return refreshViews();
  }

  return vscode.Disposable.from(
    ...highlights.map(({ type }) => type),
    ...trees.map((tree) => vscode.window.registerTreeDataProvider(`glslflow.${tree.direction}`, tree)),
    vscode.commands.registerCommand("glslflow.traceValue", async () => {
      const editor = vscode.window.activeTextEditor;
      if (editor && (await server.require())) {
        await begin(editor);
      }
    }),
    vscode.commands.registerCommand("glslflow.clearTrace", clear),
    vscode.commands.registerCommand("glslflow.revealStep", (step: TraceStep) => reveal(step.location, true)),
    server.onDidChange(() => traced && refresh()),
    vscode.window.onDidChangeVisibleTextEditors(highlight),
    vscode.workspace.onDidCloseTextDocument(
      (document) => traced && (document === traced.document ? clear() : refresh()),
    ),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (traced && contentChanges.length && document.uri.scheme === traced.document.uri.scheme) {
        if (document === traced.document) {
          traced.anchor.follow(contentChanges, document.getText());
        }
        // The client hears of the edit after this listener, and must send it before the request.
        setTimeout(() => void refresh());
      }
    }),
  );
}
