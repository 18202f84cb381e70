import * as vscode from "vscode";
import {
  CallHierarchyPrepareRequest,
  type DynamicFeature,
  LanguageClient,
  type LanguageClientOptions,
  type Middleware,
  type ServerOptions,
  type StaticFeature,
} from "vscode-languageclient/node";
import { HOST_LANGUAGES, OWN_LANGUAGES } from "./languages";
import { confirmRename } from "./rename";
import { outrankOtherProviders } from "./suggestions";

const ownDocuments = OWN_LANGUAGES.map((language) => ({ language }));

// VS Code has no language for Kotlin until an extension adds one.
export const hostDocuments = [...HOST_LANGUAGES.map((language) => ({ language })), { pattern: "**/*.{kt,kts}" }];

export const allDocuments = [...ownDocuments, ...hostDocuments, { scheme: "file", pattern: "**/glslflow.json" }];

/** Features where a second provider would replace or compete with that of the host language. */
const EXCLUSIVE =
  /^textDocument\/(formatting|rangeFormatting|onTypeFormatting|semanticTokens|documentSymbol|foldingRange|prepareCallHierarchy)$/;

/** An empty list counts as an answer, and VS Code would not go on to the next provider. */
function noneIfEmpty<T>(answer: T[] | null | undefined): T[] | undefined {
  return answer?.length ? answer : undefined;
}

/** A client that leaves the documents of other languages their own formatter, colours, outline and folding. */
export class Client extends LanguageClient {
  private hasHostCalls = false;

  constructor(server: ServerOptions, options: LanguageClientOptions) {
    const middleware: Middleware = {
      provideRenameEdits: (document, position, name, token) => confirmRename(this, document, position, name, token),
      provideCompletionItem: async (document, position, context, token, next) => {
        const answer = await next(document, position, context, token);
        return vscode.languages.match(hostDocuments, document)
          ? outrankOtherProviders(this, document, position, answer)
          : answer;
      },
      provideDocumentHighlights: async (document, position, token, next) =>
        noneIfEmpty(await next(document, position, token)),
      provideDocumentColors: async (document, token, next) => noneIfEmpty(await next(document, token)),
    };
    super("glslflow", "glslflow", server, { ...options, middleware });
    this.onDidChangeState(() => (this.hasHostCalls = false));
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if ("registrationType" in feature && EXCLUSIVE.test(feature.registrationType.method)) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => {
        initialize(capabilities, ownDocuments);
      };
    }
    super.registerFeature(feature);
  }

  /** VS Code asks only the newest provider for a call hierarchy, so ours is there only while the cursor is in a shader. */
  provideCallsInHosts(isWanted: boolean): void {
    const feature = this.getFeature(CallHierarchyPrepareRequest.method);
    if (isWanted && !this.hasHostCalls) {
      feature.register({ id: "hosts", registerOptions: { documentSelector: hostDocuments } });
    } else if (!isWanted) {
      feature.unregister("hosts");
    }
    this.hasHostCalls = isWanted;
  }

  /** The library would pop up each step of a failed start; `Server` says it once. */
  override error(message: string, data?: unknown, showNotification?: boolean | "force"): void {
    super.error(message, data, showNotification !== "force" && showNotification);
  }
}
