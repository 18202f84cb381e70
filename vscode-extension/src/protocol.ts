// What the server speaks beyond LSP.

import {
  NotificationType,
  NotificationType0,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
} from "vscode-languageclient";

export const CONTEXT_KEYS = ["stage", "version", "target", "variant", "includer"] as const;
export type ContextKey = (typeof CONTEXT_KEYS)[number];

/** How a shader is being compiled, what else could be chosen, and which text that leaves out. */
export type ShaderContext = Partial<Record<ContextKey | "dialect", string | null>> & {
  choices: Partial<Record<ContextKey, string[]>>;
  inactive: Range[];
};

export const contextRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, ShaderContext | null, void>(
  "glslflow/context",
);

/** A null value returns the choice to the server. */
export const setContextNotification = new NotificationType<{
  textDocument: TextDocumentIdentifier;
  key: ContextKey;
  value: string | null;
}>("glslflow/setContext");

/** Contexts have changed for a reason other than an edit to the document. */
export const contextChangedNotification = new NotificationType0("glslflow/contextChanged");
