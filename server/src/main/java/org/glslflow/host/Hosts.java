package org.glslflow.host;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Conventions;

/** The list of hosts. */
public final class Hosts {
    /** Stands for every host that is not known. */
    public static final Host UNKNOWN = new UnknownHost();

    /** The first that recognizes a shader is taken. */
    public static final List<Host> ALL = List.of(
            new Mpv(),
            new Isf(),
            new Ghostty(),
            new Shadertoy(),
            new GlTransitions(),
            new Minecraft(),
            new Iris(),
            new ThreeJs(),
            new RetroArch(),
            new Glslify(),
            new Godot(),
            UNKNOWN);

    /** Those of all hosts, for reading a file whose host is not known. */
    public static final Conventions CONVENTIONS = ALL.stream()
            .map(host -> new Conventions(host.directives(), host.sectionMarkers(), host.entryPoints()))
            .reduce(Conventions.PLAIN, Conventions::plus);

    private static final Map<Host, Conventions> BY_HOST = ALL.stream()
            .collect(Collectors.toMap(host -> host, host -> CONVENTIONS.withEntryPoints(host.entryPoints())));

    private Hosts() {}

    /** Whether some host takes the word that follows these, in a {@code #pragma}, for a name of the shader's. */
    public static boolean expectsNameInPragma(List<String> before) {
        return ALL.stream().anyMatch(host -> host.expectsNameInPragma(before));
    }

    static Host of(Evidence shader) {
        for (Host host : ALL) {
            if (host.recognizes(shader)) {
                return host;
            }
        }
        return UNKNOWN;
    }

    static Conventions conventions(Host host) {
        return Objects.requireNonNull(BY_HOST.get(host));
    }
}
