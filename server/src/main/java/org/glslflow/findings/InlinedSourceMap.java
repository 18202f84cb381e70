package org.glslflow.findings;

import java.util.List;
import java.util.function.BiFunction;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ir.Constant;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The text of a routine with its helpers inlined. */
record InlinedSourceMap(SourceMap own, InlinedCalls calls) implements SourceMap {
    private <T> T ask(Origin origin, BiFunction<SourceMap, Origin, T> question) {
        InlinedCalls.Inlined call = calls.callAt(origin);
        return call == null
                ? question.apply(own, origin)
                : question.apply(own.of(call.helper()), call.unshifted(origin).origin());
    }

    @Override
    public String text(Origin origin) {
        return ask(origin, SourceMap::text);
    }

    @Override
    public Location locate(Origin origin) {
        return ask(origin, SourceMap::locate);
    }

    @Override
    public boolean isAuthored(Origin origin) {
        return ask(origin, SourceMap::isAuthored);
    }

    @Override
    public List<Symbol> symbolsIn(Origin origin) {
        return ask(origin, SourceMap::symbolsIn);
    }

    @Override
    public Language language() {
        return own.language();
    }

    @Override
    public Constant.@Nullable Components workgroupSize() {
        return own.workgroupSize();
    }

    @Override
    public @Nullable Replacement prepending(String statement) {
        return own.prepending(statement);
    }
}
