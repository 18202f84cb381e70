package org.glslflow.cli;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.ide.Ide;
import org.glslflow.text.Text;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;

/**
 * Puts files side by side that have compilations in common, since an engine keeps only its last few: a shader, its headers and
 * its other stages, and then the shaders that include the same files.
 */
final class WorkOrder {
    /** So few files are not worth reading first. */
    private static final int FEW = 16;
    /** The most that one thread takes at a time. */
    private static final int MOST_IN_SHARE = 64;

    private record Place(String includes, String stem, URI shader, boolean isHeader, int index) {}

    private WorkOrder() {}

    /** The indices of the inputs, in shares for one thread each. */
    static List<List<Integer>> of(List<Input> inputs, Supplier<Ide> newIde) {
        if (inputs.size() <= FEW) {
            return IntStream.range(0, inputs.size()).mapToObj(List::of).toList();
        }
        Workspace workspace = newIde.get().workspace();
        List<Place> places = IntStream.range(0, inputs.size())
                .mapToObj(index -> place(inputs.get(index).uri(), index, workspace))
                .sorted(Comparator.comparing(Place::includes)
                        .thenComparing(Place::stem)
                        .thenComparing(Place::shader)
                        .thenComparing(Place::isHeader))
                .toList();
        List<List<Integer>> shares = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            Place before = places.get(Math.max(0, i - 1));
            boolean isAlike = place.includes.equals(before.includes)
                    && (!place.includes.isEmpty() || place.stem.equals(before.stem));
            if (i == 0 || !isAlike || shares.get(shares.size() - 1).size() == MOST_IN_SHARE) {
                shares.add(new ArrayList<>());
            }
            shares.get(shares.size() - 1).add(place.index);
        }
        return shares;
    }

    private static Place place(URI file, int index, Workspace workspace) {
        Text text = workspace.kind(file) == FileKind.GLSL ? workspace.text(file) : null;
        URI includer = text == null ? null : workspace.includes().firstRootOf(file, text);
        URI shader = includer != null ? includer : file;
        String path = shader.toString();
        return new Place(
                text == null
                        ? ""
                        : workspace.includes().includedBy(shader).stream()
                                .limit(8)
                                .map(URI::toString)
                                .collect(Collectors.joining()),
                path.substring(0, Math.max(path.lastIndexOf('.'), 0)),
                shader,
                includer != null,
                index);
    }
}
