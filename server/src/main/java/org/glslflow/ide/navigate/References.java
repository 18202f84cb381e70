package org.glslflow.ide.navigate;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.ProgramStages;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.ReferenceSearch;
import org.glslflow.ide.names.Uses;
import org.glslflow.text.Location;
import org.glslflow.text.Position;

/** The mentions of the name at a position. */
public final class References {
    private References() {}

    /** With those of what another stage, under another name, has at the same location. */
    public static List<Mention> everywhere(
            Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        if (named == null) {
            return List.of();
        }
        Uses uses = ReferenceSearch.everywhere(engine, named, checkpoint);
        Set<Mention> mentions = new LinkedHashSet<>(uses.mentions(document.workspace()));
        Symbol symbol = named.symbol();
        for (var other : symbol == null
                ? List.<ProgramStages.Counterpart>of()
                : ProgramStages.counterparts(engine, named.cursor().unit(), symbol)) {
            Location location = other.unit()
                    .locate(Objects.requireNonNull(other.port().symbol().span()));
            Named alias = other.port().name().equals(named.name())
                    ? null
                    : Named.at(engine.document(location.uri()), location.range().start());
            mentions.addAll(
                    alias == null
                            ? List.of()
                            : ReferenceSearch.everywhere(engine, alias, () -> {})
                                    .mentions(document.workspace()));
        }
        HostUses.of(named.name(), uses, engine)
                .forEach(use -> mentions.add(new Mention(use.location(), Mention.Role.READ)));
        return mentions.stream().sorted(Mention.IN_ORDER).toList();
    }

    public static List<Mention> nearby(Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        return named == null
                ? List.of()
                : ReferenceSearch.nearby(engine, named, checkpoint).mentions(document.workspace());
    }
}
