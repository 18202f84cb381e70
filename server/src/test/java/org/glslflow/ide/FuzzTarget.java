package org.glslflow.ide;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.glslflow.edit.Fix;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.view.Trace;
import org.glslflow.ide.view.Views;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;

/**
 * Asks every question about one input, and then again after an edit. It is the entry point for Jazzer, as CONTRIBUTING.md
 * describes; {@code --target_args} names the suffix that says how to read the input.
 */
public final class FuzzTarget {
    private static String suffix = "frag";

    private FuzzTarget() {}

    public static void fuzzerInitialize(String[] arguments) {
        suffix = arguments[0];
    }

    public static void fuzzerTestOneInput(byte[] input) {
        exercise("input." + suffix, new String(input, StandardCharsets.UTF_8));
    }

    /** Throws if a request fails, or if an edit leaves other findings than a fresh start has. */
    static void exercise(String name, String content) {
        URI uri = URI.create("untitled:" + name);
        Random random = new Random(content.length());
        Text text = Text.of(content);
        Ide ide = open(uri, text);
        askAboutWhole(ide.features(uri), new Range(new Position(0, 0), text.end()));
        for (int i = 0; i < 4; i++) {
            askAt(ide.features(uri), somewhere(text, random));
        }
        Position cut = somewhere(text, random);
        Text edited = text.edited(new TextEdit(
                new Range(cut, new Position(cut.line() + random.nextInt(2), cut.column() + 3)), ""));
        ide.workspace().change(uri, edited);
        List<String> incremental = findings(ide, uri);
        List<String> fresh = findings(open(uri, edited), uri);
        if (!incremental.equals(fresh)) {
            throw new AssertionError("after an edit at " + cut + ": " + incremental + ", but afresh: " + fresh);
        }
    }

    private static void carryOn() {}

    private static Ide open(URI uri, Text text) {
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(uri, null, text);
        return ide;
    }

    private static List<String> findings(Ide ide, URI uri) {
        return ide.features(uri).localFindings(FuzzTarget::carryOn).stream()
                .map(finding -> finding.location().range() + finding.message())
                .toList();
    }

    private static Position somewhere(Text text, Random random) {
        int line = random.nextInt(text.lineCount());
        return new Position(line, random.nextInt(text.line(line).length() + 1));
    }

    private static void askAboutWhole(Features features, Range whole) {
        features.localFindings(FuzzTarget::carryOn).stream()
                .limit(3)
                .forEach(finding -> features.fixes(finding.location().range(), FuzzTarget::carryOn)
                        .forEach(Fix::edits));
        features.fileFixes(FuzzTarget::carryOn).forEach(Fix::edits);
        features.remarks(whole);
        features.optimized(List.of(Pass.values()), whole.end().column() % 2 == 0);
        features.outline();
        features.links();
        features.semanticTokens(whole, FuzzTarget::carryOn);
        features.inlays(whole, FuzzTarget::carryOn);
        features.folds();
        features.swatches(FuzzTarget::carryOn);
        features.format(whole, null);
    }

    private static void askAt(Features features, Position position) {
        features.hover(position);
        features.completions(position);
        features.signatureHelp(position);
        features.definitions(position, () -> {});
        features.typeDefinitions(position);
        features.references(position, FuzzTarget::carryOn);
        features.callers(position, FuzzTarget::carryOn);
        features.selections(position);
        Focus focus = features.focus(position);
        if (focus != null) {
            Trace.of(focus, focus.token(), FuzzTarget::carryOn);
            Views views = new Views(focus);
            views.ssa();
            views.graph();
            views.optimized(List.of(Pass.values()), position.column() % 2 == 0);
        }
        features.fixes(Range.at(position), FuzzTarget::carryOn).forEach(Fix::edits);
        try {
            features.rename(position, "renamed", FuzzTarget::carryOn);
        } catch (Refusal expected) {
            // Most positions have nothing to rename.
        }
    }
}
