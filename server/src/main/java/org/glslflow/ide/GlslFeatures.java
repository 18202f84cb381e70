package org.glslflow.ide;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Inlay;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ide.api.Remark;
import org.glslflow.ide.format.Formatter;
import org.glslflow.ide.value.ValueNotes;
import org.glslflow.ide.view.GlslFlow;
import org.glslflow.rewrite.Pass;
import org.glslflow.rules.Finding;
import org.glslflow.rules.Findings;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The features of a GLSL file, or of the shaders inside another. Each is a class of its own, and this only lists them. */
record GlslFeatures(Engine engine, GlslDocument document) implements Features {
    @Override
    public List<Finding> findings(Runnable checkpoint) {
        return Findings.of(document, checkpoint);
    }

    @Override
    public List<Remark> remarks(Range range) {
        return ValueNotes.remarks(document, range);
    }

    @Override
    public List<Inlay> inlays(Range range, Runnable checkpoint) {
        return ValueNotes.inlays(document, range, checkpoint);
    }

    @Override
    public List<Finding> localFindings(Runnable checkpoint) {
        return IncludedFindings.atIncludeLines(document, findings(checkpoint));
    }

    @Override
    public List<TextEdit> format(Range range, @Nullable String indent) {
        return Formatter.edits(document, range, indent);
    }

    @Override
    public @Nullable Focus focus(Position position) {
        return GlslFlow.focus(document, position);
    }

    @Override
    public @Nullable Optimized optimized(List<Pass> passes, boolean asSsa) {
        return GlslFlow.optimized(document, passes, asSsa);
    }

    @Override
    public Set<URI> dependencies() {
        Set<URI> read = new HashSet<>();
        document.units()
                .forEach(unit -> read.addAll(unit.preprocessed().sources().keySet()));
        return read;
    }
}
