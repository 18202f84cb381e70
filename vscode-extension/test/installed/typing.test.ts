import { after, afterEach, before, describe, test } from "node:test";
import { eventually, Workbench } from "./workbench";

/** Each line ends in a word that could be taken for the start of another. At `‸`, suggestions are sure to show. */
const SHADER = `#define USE_FOG_DENSITY 0.5
#define USE_FOG
#define DEBUG_NORMALS
#ifdef DEBUG‸
#else‸
#endif‸
struct LightSource { vec3 tone; };
struct Light
{
    vec2 p;
};
uniform vec2 FogRange;
uniform Fog
{
    float density;
};
out vec4 color;
void main() {
    vec2 p = FogRange;
    float a = p.x‸
    + density*p.y‸
    + dens‸
    ;
    if (a < p.x && a > p.y) {
        a = 1.0;
    }
    else‸
    {
        a = 2.0;
    }
    color = vec4(a);
}`;

const SWIZZLE = "void main() { vec2 p = vec2(1.0); gl_FragDepth = \n; }";
const TWICE = "uniform float albedo;\nvoid main() {\ngl_FragDepth = max(NAME, 1.0-NAME);\n}";
const VERSION = "#version 300 es\n";
const page = (shader: string) =>
  `<body>\n<script type="x-shader/x-fragment">\n${VERSION}${shader}\n</script>\n</body>\n`;

const HOSTS: Record<string, (shader: string) => string> = {
  "typed.frag": (shader) => `${VERSION}${shader}\n`,
  "typed.js": (shader) => `const fragment = /* glsl */ \`${VERSION}${shader}\n\`;\n`,
  "typed.html": page,
};

describe("typing", () => {
  let code: Workbench;
  before(async () => {
    const files = {
      ...Object.fromEntries(Object.entries(HOSTS).map(([file, host]) => [file, host("")])),
      "swizzle.html": page(SWIZZLE),
      "late.html": page("uniform float albedo;\nvoid main() { gl_FragDepth = \n; }"),
      "tags.html": page("uniform vec2 p;\nuniform float albedo;\nvoid main() {\n// here\n}"),
      ...Object.fromEntries(Object.entries(HOSTS).map(([file, host]) => [`twice-${file}`, host(TWICE)])),
      "hole.js": `const counted = 1;\nconst fragment = /* glsl */ \`${VERSION}const int N = \${};\n\`;\n`,
      "pick.frag": `${VERSION}uniform float fogFar, fogNear;\nvoid main() { gl_FragDepth = \n; }\n`,
      "marks.js": [
        "// language=GLSL\nconst a = `\nfloat announced() { return 1.0; }\n`;",
        "const b = `\n  #version 300 es\n  float late;\n`;",
        "const c = glsl(`float called() { return 1.0; }`);\nconst last = `plain text`;\n",
      ].join("\n"),
    };
    code = await Workbench.launch({ files });
    await code.open("sunset.frag");
    await code.see(".statusbar-item", "frag · 450");
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  for (const [file, host] of Object.entries(HOSTS)) {
    test(`a shader typed into ${file} is exactly what was typed`, async () => {
      await code.open(file);
      await code.see(".statusbar-item", "300 es");
      await code.goTo(`${VERSION}|`);
      await code.typeLines(SHADER.split("\n"));
      await code.expectSaved(host(SHADER.replaceAll("‸", "")));
    });
  }

  test("in a page, a swizzle comes before Emmet's tag", async () => {
    await code.open("swizzle.html");
    await code.goTo("gl_FragDepth = |");
    await code.typeForSuggestion("p.y*p.x", "x");
    await code.page.keyboard.press("Tab");
    await code.typeForSuggestion("; float a", "a");
    await code.page.keyboard.press("Tab");
    await code.typeForSuggestion(" = b*2", "b\\*2");
    await code.page.keyboard.press("Tab");
    await code.page.keyboard.type("*");
    await code.typeForSuggestion("smoothst", "smoothstep");
    await code.expectSaved(page(SWIZZLE.replace("= \n", "= p.y*p.x; float a = b*2*smoothst\n")));
  });

  test("in a page, Tab completes or keeps whatever looks like an abbreviation", async () => {
    const results = {
      "p.": "p.x",
      a: "albedo",
      "albedo+a": "albedo+albedo",
      "albedo/zq": "albedo/zq",
      "(albedo+p.x)*2": "(albedo+p.x)*2",
      "p[1 - 1]": "p[1 - 1]",
      "1.0 + .5": "1.0 + .5",
      "!": "!",
      [`${"albedo+".repeat(20)}alb`]: `${"albedo+".repeat(20)}albedo`,
    };
    await code.open("tags.html");
    await code.goTo("// here|");
    for (const [typed, result] of Object.entries(results)) {
      await code.page.keyboard.press("Enter");
      await code.typeForSuggestion(typed);
      await code.page.keyboard.press("Tab");
      await code.page.keyboard.type(";");
      await code.expectSaved(new RegExp(`^\\s*${result.replace(/\W/g, "\\$&")};\n}`, "m"));
    }
  });

  for (const [file, host] of Object.entries(HOSTS)) {
    test(`in ${file}, a suggestion puts only its name at each cursor`, async () => {
      await code.open(`twice-${file}`);
      await code.see(".statusbar-item", "300 es");
      await code.goTo("max(|NAME");
      await code.page.keyboard.press("Control+Shift+L");
      await code.see(".statusbar-item", "2 selections");
      await code.typeForSuggestion("albedo*alb", "albedo");
      await code.page.keyboard.press("Tab");
      await code.expectSaved(host(TWICE.replaceAll("NAME", "albedo*albedo")));
    });
  }

  test("an answer that comes a word late does not stand in for the next word's", async () => {
    const { keyboard } = code.page;
    await code.open("late.html");
    await code.goTo("gl_FragDepth = |");
    await code.typeForSuggestion(" albedo", "albedo");
    await eventually(async () => {
      await code.goTo("gl_FragDepth = |");
      await code.withServersPaused("lsp", () => keyboard.type(" mix + a", { delay: 100 }));
      await code.firstSuggestion("albedo").waitFor();
    });
  });

  test("Enter accepts a suggestion that was picked, and only that one", async () => {
    await code.open("pick.frag");
    await code.goTo("gl_FragDepth = |");
    await code.typeForSuggestion("f", "fogFar");
    await code.page.keyboard.press("ArrowDown");
    await code.page.keyboard.press("Enter");
    await code.typeForSuggestion("*fogF", "fogFar");
    await code.page.keyboard.press("Enter");
    await code.expectSaved(/= fogNear\*fogF\n\s*\n;/);
  });

  test("outside its shaders, a script keeps its own suggestions, Enter and rename", async () => {
    await code.open("web/ripple.js");
    await code.see(".statusbar-item", "300 es");
    await code.goTo("RINGS = 24;|");
    await code.typeForSuggestion(" RING", "RINGS");
    await code.page.keyboard.press("Enter");
    await code.expectSaved(/= 24; RINGS\n/);
    await code.rename("const RI|NGS", "COUNT");
    await code.expectSaved(/COUNT = 24; COUNT\n[^]*\{COUNT\.toFixed/);
  });

  test("in a hole, the script's own names are suggested", async () => {
    await code.open("hole.js");
    await code.see(".statusbar-item", "300 es");
    await code.goTo("${|}");
    await code.typeForSuggestion("counte", "counted");
  });

  test("every way to mark a template gives colours and suggestions", async () => {
    await code.open("marks.js");
    for (const name of ["announced", "late", "called"]) {
      await code.expectColoured(`float ${name}`, "float");
    }
    await code.expectColoured("const last", "const");
    await code.goTo("announced() { return 1.0|");
    await code.typeForSuggestion(" * smoothst", "smoothstep");
  });
});
