import * as vscode from "vscode";
import {
  CallHierarchyPrepareRequest,
  CompletionRequest,
  type DynamicFeature,
  LanguageClient,
  type LanguageClientOptions,
  type Middleware,
  SelectionRangeRequest,
  type ServerOptions,
  type StaticFeature,
} from "vscode-languageclient/node";
import { EMMET_LANGUAGES, EMMET_TRIGGERS } from "./emmet";
import { HOST_LANGUAGES, OWN_LANGUAGES } from "./languages";
import { confirmRename } from "./rename";
import { hasLeftWord, outrankOtherProviders } from "./suggestions";

const ownDocuments = OWN_LANGUAGES.map((language) => ({ language }));

// VS Code has no language for Kotlin until an extension adds one. JSON is for glslflow.json and Shadertoy's exports.
export const hostDocuments = [...HOST_LANGUAGES.map((language) => ({ language })), { pattern: "**/*.{kt,kts,json}" }];

export const allDocuments = [...ownDocuments, ...hostDocuments];

/** Features where a second provider would replace or compete with that of the host language. */
const EXCLUSIVE =
  /^textDocument\/(formatting|rangeFormatting|onTypeFormatting|semanticTokens|documentSymbol|foldingRange|prepareCallHierarchy|selectionRange)$/;

/** An empty list counts as an answer, and VS Code would not go on to the next provider. */
function noneIfEmpty<T>(answer: T[] | null | undefined): T[] | undefined {
  return answer?.length ? answer : undefined;
}

/** A client that leaves the documents of other languages their own formatter, colours, outline and folding. */
export class Client extends LanguageClient {
  private isInShader = false;

  constructor(server: ServerOptions, options: LanguageClientOptions) {
    const middleware: Middleware = {
      provideRenameEdits: (document, position, name, token) => confirmRename(this, document, position, name, token),
      provideCompletionItem: async (document, position, context, token, next) => {
        const ask = () => next(document, position, context, token);
        const answer = await (vscode.languages.match(hostDocuments, document)
          ? outrankOtherProviders(this, document, position, context.triggerCharacter, ask)
          : ask());
        return hasLeftWord(document, position) ? undefined : answer;
      },
      provideDocumentHighlights: async (document, position, token, next) =>
        noneIfEmpty(await next(document, position, token)),
      provideDocumentColors: async (document, token, next) => noneIfEmpty(await next(document, token)),
    };
    super("glslflow", "glslflow", server, { ...options, middleware });
    this.onDidChangeState(() => (this.isInShader = false));
  }

  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    const method = "registrationType" in feature ? feature.registrationType.method : "";
    const initialize = feature.initialize.bind(feature);
    if (EXCLUSIVE.test(method)) {
      feature.initialize = (capabilities) => {
        initialize(capabilities, ownDocuments);
      };
    } else if (method === CompletionRequest.method) {
      feature.initialize = ({ completionProvider }) => {
        const triggerCharacters = [...(completionProvider?.triggerCharacters ?? []), ...EMMET_TRIGGERS];
        const withEmmet = allDocuments.filter(
          (filter) => "language" in filter && EMMET_LANGUAGES.includes(filter.language),
        );
        const others = allDocuments.filter((filter) => !withEmmet.includes(filter));
        initialize({ completionProvider }, others);
        initialize({ completionProvider: { ...completionProvider, triggerCharacters } }, withEmmet);
      };
    }
    super.registerFeature(feature);
  }

  /**
   * VS Code asks only the newest provider for a call hierarchy, and selects by brackets only if there is no provider of
   * selections. So in other languages ours are there only while the cursor is in a shader.
   */
  followCursor(isInShader: boolean): void {
    for (const feature of [
      this.getFeature(CallHierarchyPrepareRequest.method),
      this.getFeature(SelectionRangeRequest.method),
    ]) {
      if (isInShader && !this.isInShader) {
        feature.register({ id: "hosts", registerOptions: { documentSelector: hostDocuments } });
      } else if (!isInShader) {
        feature.unregister("hosts");
      }
    }
    this.isInShader = isInShader;
  }

  /** The library would pop up each step of a failed start; `Server` says it once. */
  override error(message: string, data?: unknown, showNotification?: boolean | "force"): void {
    super.error(message, data, showNotification !== "force" && showNotification);
  }
}
