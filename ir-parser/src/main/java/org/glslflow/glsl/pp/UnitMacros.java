package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.glslflow.glsl.pp.Preprocessed.MacroUse;
import org.glslflow.glsl.pp.UnitLayout.PlacedFile;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** Which macros a unit has where, and the places that name them. {@code exit} is the state at its end. */
record UnitMacros(UnitLayout layout, State exit) {
    List<Macro> macrosAt(URI uri, Position position) {
        State state = exit;
        for (PlacedFile placed : layout.readingsOf(uri)) {
            int segment = placed.segmentAt(uri, position);
            if (segment >= 0) {
                state = placed.file().entry(segment + 1);
                break;
            }
        }
        List<Macro> macros = new ArrayList<>();
        for (Binding binding : state.bindings().values()) {
            if (binding instanceof Binding.Definition definition && definition.macro() != null) {
                macros.add(definition.macro());
            }
        }
        return macros;
    }

    @Nullable
    MacroUse macroUseAt(URI uri, Position position) {
        for (PlacedFile placed : layout.readingsOf(uri)) {
            int segment = placed.segmentAt(uri, position);
            for (MacroUse use :
                    segment < 0 ? List.<MacroUse>of() : placed.file().uses(segment)) {
                Location spelled = layout.anchors.locate(use.name().span());
                if (spelled.uri().equals(uri) && spelled.range().touches(position)) {
                    return use;
                }
            }
        }
        return null;
    }

    List<MacroUse> macroUses() {
        return layout.files.stream()
                .flatMap(placed -> IntStream.range(0, placed.file().size()).mapToObj(placed.file()::uses))
                .flatMap(List::stream)
                .toList();
    }

    List<MacroUse> macroUsesNear(URI uri, Range range) {
        List<MacroUse> uses = new ArrayList<>();
        for (PlacedFile placed : layout.readingsOf(uri)) {
            int first = placed.segmentAt(uri, range.start());
            for (int i = first;
                    first >= 0
                            && i < placed.file().size()
                            && placed.file().line(i)
                                    <= placed.file()
                                            .source
                                            .inSource(range.end())
                                            .line();
                    i++) {
                uses.addAll(placed.file().uses(i));
            }
        }
        return uses;
    }
}
