package org.glslflow.host;

import java.net.URI;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.host.embed.SuppliedNames;

/**
 * The programs that load a shader: the one that holds it in a string, or those near its file that name the file. They are read only
 * when a problem is about a name that they may supply.
 */
final class Loaders {
    private static final List<String> FOLDERS = List.of("./", "../", "../src/", "../../", "../../src/");

    private final URI shader;
    private final boolean isEmbedded;
    private final Neighbours neighbours;

    /** It does not keep the evidence, which would keep every earlier version of the document. */
    Loaders(Evidence shader) {
        this.shader = shader.uri();
        isEmbedded = shader.script() != null;
        neighbours = shader.neighbours();
    }

    boolean any(Predicate<SuppliedNames> test) {
        if (isEmbedded) {
            return namesIn(shader).anyMatch(test);
        }
        return !shader.isOpaque()
                && FOLDERS.stream()
                        .flatMap(folder -> neighbours.beside(Neighbours.resolve(shader, folder)).stream())
                        .filter(file -> EmbeddedShaders.isOuterSuffix(FileNames.suffix(FileNames.name(file))))
                        .flatMap(this::namesIn)
                        .anyMatch(names -> names.loads(FileNames.name(shader)) && test.test(names));
    }

    private Stream<SuppliedNames> namesIn(URI program) {
        return Stream.ofNullable(
                neighbours.read(program, SuppliedNames.class, text -> new SuppliedNames(program, text)));
    }
}
