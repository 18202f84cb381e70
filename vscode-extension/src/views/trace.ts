import * as vscode from "vscode";
import { type Trace, traceRequest, type TraceRole, type TraceStep } from "../protocol";
import type { Server } from "../server";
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
      return step && !isListedBy(parent?.parent, index) ? [{ index, step, isFirst, parent }] : [];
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

/** A loop leads back to steps that are listed further up already. */
function isListedBy(item: Item | undefined, index: number): boolean {
  return item !== undefined && (item.step.next.includes(index) || isListedBy(item.parent, index));
}

/** "Trace Value": its trees, and the highlights on its lines. Both stay true while the document is edited. */
export function traceView(server: Server): vscode.Disposable {
  const trees = [new TraceTree("sources"), new TraceTree("effects")];
  const highlights = trees.map(({ direction }) => {
    const color = new vscode.ThemeColor(DIRECTIONS[direction].color);
    const style = { isWholeLine: true, backgroundColor: color, overviewRulerColor: color };
    return { direction, type: vscode.window.createTextEditorDecorationType(style) };
  });
  let traced: { document: vscode.TextDocument; offsets: number[] } | undefined;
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

  async function show(found: Trace | null): Promise<void> {
    trace = found;
    trees.forEach((tree) => {
      tree.show(found);
    });
    highlight();
    await vscode.commands.executeCommand("setContext", "glslflow.isTracing", traced !== undefined);
  }

  async function refresh(): Promise<void> {
    const [client, asked] = [server.running, traced];
    if (client && asked) {
      const [start, end] = asked.offsets.map((offset) => asked.document.positionAt(offset));
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(asked.document);
      const range = start && end && client.code2ProtocolConverter.asRange(new vscode.Range(start, end));
      const found = range && (await client.sendRequest(traceRequest, { textDocument, range }).catch(() => null));
      if (asked === traced) {
        await show(found ?? null);
      }
    }
  }

  function clear(): Promise<void> {
    traced = undefined;
    return show(null);
  }

  return vscode.Disposable.from(
    ...highlights.map(({ type }) => type),
    ...trees.map((tree) => vscode.window.registerTreeDataProvider(`glslflow.${tree.direction}`, tree)),
    vscode.commands.registerCommand("glslflow.traceValue", async () => {
      const editor = vscode.window.activeTextEditor;
      if (editor) {
        const { document, selection } = editor;
        traced = { document, offsets: [document.offsetAt(selection.start), document.offsetAt(selection.end)] };
        await refresh();
        await vscode.commands.executeCommand("glslflow.sources.focus");
      }
    }),
    vscode.commands.registerCommand("glslflow.clearTrace", clear),
    vscode.commands.registerCommand("glslflow.revealStep", (step: TraceStep) => reveal(step.location, true)),
    vscode.window.onDidChangeVisibleTextEditors(highlight),
    vscode.workspace.onDidCloseTextDocument((document) => document === traced?.document && clear()),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (traced && contentChanges.length && document.uri.scheme === traced.document.uri.scheme) {
        const changes = document === traced.document ? contentChanges : [];
        traced = { ...traced, offsets: traced.offsets.map((offset) => changes.reduce(moved, offset)) };
        // The client hears of the edit after this listener, and must send it before the request.
        setTimeout(() => void refresh());
      }
    }),
  );
}

function moved(offset: number, { rangeOffset, rangeLength, text }: vscode.TextDocumentContentChangeEvent): number {
  return offset < rangeOffset ? offset : Math.max(rangeOffset, offset - rangeLength + text.length);
}
