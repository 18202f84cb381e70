// Which documents concern the server. These tests only need to be cheap and to miss nothing: the server decides.

/** Languages that are wholly ours. */
export const OWN_LANGUAGES = ["glsl", "mesa-ir", "nir"];

/** Languages that may hold shaders, and have tooling of their own. */
export const HOST_LANGUAGES = [
  "javascript",
  "javascriptreact",
  "typescript",
  "typescriptreact",
  "html",
  "vue",
  "svelte",
  "c",
  "cpp",
  "cuda-cpp",
  "objective-c",
  "objective-cpp",
  "python",
  "rust",
  "go",
  "java",
  "kotlin",
  "csharp",
];

const MARKS = [
  /(\/[*/]|#)[ \t]*(language=)?glsl[ \t]*(\*\/|$)/im,
  /(?<![`\w/-])(glsl|glslify|vert|frag)(\s*\(\s*)?(`|""")|R"\w*glsl\w*\(/i,
  /<script\b[^<>]*\btype\s*=\s*["']?[\w/-]*(shader|glsl|vert|frag|notjs)/i,
  /"renderpass"\s*:\s*\[/,
  // A string that holds nothing but the version is a setting.
  /(^|["'`(])[ \t]*#version[ \t]+[\d${%][^\r\n"'`\\]*(\r?\n|(\\r)?\\n(?!["'`]\s*[;,)]))/m,
];

/** A program that only loads its shaders from files, or has vectors of its own, does not count. */
export function mayEmbedShader(text: string): boolean {
  const hasMain = /\bvoid\s+(main\s*\(\s*(void\s*)?\)|mainImage\s*\()/;
  return MARKS.some((mark) => mark.test(text)) || (hasMain.test(text) && /\bgl_[A-Z]|(?<!::)\bvec[234]\b/.test(text));
}

/** Whether writing these lines could have put the first shader into a program. */
export function mayBeginShader(lines: string): boolean {
  return /glsl|gl_|vec[234]|#version|\bvoid\s+main|(vert|frag)`|<script|"renderpass"/i.test(lines);
}

const SHADER_SUFFIX = /\.(fs|vs|gs|cs)$/i;
/** Their other languages have a `main` and uniforms too. */
const VERSIONED_SUFFIX = /\.(slang|csh)$/i;
const SHADER_HEADER = /(shader|glsl)[^]*\.(h|inc)$/i;
const LOG_SUFFIX = /\.(log|txt)$/i;

export function hasBorrowedSuffix(fileName: string): boolean {
  return [SHADER_SUFFIX, VERSIONED_SUFFIX, SHADER_HEADER, LOG_SUFFIX].some((name) => name.test(fileName));
}

/**
 * The language of a file whose suffix is mostly used for something else, if its text shows that it is one of ours. A
 * header that is being written shows nothing, as its C may be still to come.
 */
export function detectLanguage(fileName: string, text: string, isBeingWritten = false): string | undefined {
  if (SHADER_SUFFIX.test(fileName)) {
    const isShader = /^[ \t]*(#[ \t]*version[ \t]+\d{3}\b|void\s+main\s*\(|uniform\s+\w+\s+\w+\s*[;[]|gl_\w+\s*=)/m;
    // A program may quote a shader in a string.
    const isProgram =
      /^[ \t]*(using\s+[\w.]+;|(namespace|module|let|function|class|public|internal|static|var|string)\s|open\s+[A-Z])/m;
    return isShader.test(text) && !isProgram.test(text) ? "glsl" : undefined;
  }
  if (VERSIONED_SUFFIX.test(fileName)) {
    return /^#version[ \t]+\d{3}\b/m.test(text) ? "glsl" : undefined;
  }
  if (SHADER_HEADER.test(fileName) && !isBeingWritten) {
    // One that is shared with C or C++ stays theirs.
    const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
    const isC =
      /\b(typedef|namespace|class|template|extern|static|unsigned|char|inline|auto|constexpr|__cplusplus)\b|::|->|R"|#\s*include\s*</;
    return /\b([iu]?vec|mat)[234]\s+\w|\blayout\s*\(/.test(code) && !isC.test(code) ? "glsl" : undefined;
  }
  if (LOG_SUFFIX.test(fileName)) {
    if (/GLSL IR for |^\(declare \(/m.test(text)) {
      return "mesa-ir";
    }
    return /^shader: MESA_SHADER_/m.test(text) ? "nir" : undefined;
  }
  return undefined;
}
