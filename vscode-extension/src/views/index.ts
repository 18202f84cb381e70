import * as vscode from "vscode";
import type { Server } from "../server";
import { sideView } from "./side";
import { traceView } from "./trace";

export function registerViews(server: Server, root: vscode.Uri): vscode.Disposable {
  return vscode.Disposable.from(
    traceView(server),
    sideView(server, root, "ssa", "glslflow.showSsa", "SSA"),
    sideView(server, root, "optimized", "glslflow.showOptimized", "Optimised IR"),
    sideView(server, root, "graph", "glslflow.showGraph", "Control flow"),
  );
}
