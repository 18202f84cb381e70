import * as vscode from "vscode";

/** A page holds no text of the shader's: that arrives in messages, and is only ever put into text nodes. */
export function showPage(webview: vscode.Webview, assets: vscode.Uri, body: string): void {
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="stylesheet" href="${asset("page.css")}">
</head>
<body>${body}<script src="${asset("page.js")}"></script></body>
</html>`;
}
