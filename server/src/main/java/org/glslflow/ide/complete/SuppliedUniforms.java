package org.glslflow.ide.complete;

import org.glslflow.engine.Unit;
import org.glslflow.host.HostUniform;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.hover.Documentation;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;

/** Proposes the uniforms that the host would set: after {@code uniform} with their types, and after a type those that have it. */
final class SuppliedUniforms {
    private SuppliedUniforms() {}

    static void propose(Cursor cursor, Ranking ranking) {
        PrecedingTokens text = cursor.surroundings();
        boolean needsType = text.back(1).equals("uniform");
        if (!needsType && !text.back(2).equals("uniform")) {
            return;
        }
        Unit unit = cursor.unit();
        for (HostUniform uniform :
                unit.plan().part().uniforms(unit.preprocessed().sources().values())) {
            if (needsType || uniform.type().equals(text.back(1))) {
                Completions.Item item = new Completions.Item(
                        uniform.name(),
                        Kind.VARIABLE,
                        uniform.type(),
                        needsType ? uniform.type() + " " + uniform.name() : null,
                        () -> Documentation.of(uniform));
                ranking.offer(uniform.name(), Ranking.Tier.KEYWORD, () -> new Ranking.Proposal(item, false));
            }
        }
    }
}
