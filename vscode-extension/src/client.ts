import { type DynamicFeature, LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import { HOST_LANGUAGES, OWN_LANGUAGES } from "./languages";

const ownDocuments = OWN_LANGUAGES.map((language) => ({ language }));

export const allDocuments = [
  ...ownDocuments,
  ...HOST_LANGUAGES.map((language) => ({ language })),
  { scheme: "file", pattern: "**/glslflow.json" },
];

/** Features where a second provider would replace or compete with that of the host language. */
const WHOLE_DOCUMENT =
  /^textDocument\/(formatting|rangeFormatting|onTypeFormatting|semanticTokens|documentSymbol|foldingRange)$/;

/** A client that leaves JavaScript, HTML and JSON documents their own formatter, colours, outline and folding. */
export class Client extends LanguageClient {
  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if ("registrationType" in feature && WHOLE_DOCUMENT.test(feature.registrationType.method)) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => {
        initialize(capabilities, ownDocuments);
      };
    }
    super.registerFeature(feature);
  }
}
