package org.glslflow.ide.navigate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.ProgramStages;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.names.NameUse;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.ReferenceSearch;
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
        List<NameUse> uses = new ArrayList<>(ReferenceSearch.everywhere(engine, named, checkpoint));
        Symbol symbol = named.symbol();
        for (var other : symbol == null
                ? List.<ProgramStages.Counterpart>of()
                : ProgramStages.counterparts(engine, named.cursor().unit(), symbol)) {
            Location location = other.unit()
                    .locate(Objects.requireNonNull(other.port().symbol().span()));
            Named alias = other.port().name().equals(named.name())
                    ? null
                    : Named.at(engine.document(location.uri()), location.range().start());
            uses.addAll(alias == null ? List.of() : ReferenceSearch.everywhere(engine, alias, checkpoint));
        }
        return ReferenceSearch.mentions(uses, document.workspace());
    }

    public static List<Mention> inUnit(Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        return named == null
                ? List.of()
                : ReferenceSearch.mentions(ReferenceSearch.inUnit(engine, named, checkpoint), document.workspace());
    }
}
