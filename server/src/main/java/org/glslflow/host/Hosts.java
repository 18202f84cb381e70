package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.text.Location;

/** The list of hosts. */
public final class Hosts {
    /** Stands for every host that is not known. */
    public static final Host UNKNOWN = new UnknownHost();

    /** The first that recognizes a shader is taken. */
    public static final List<Host> ALL = List.of(
            new ShadertoyJson(),
            new Godot(),
            new Sokol(),
            new Mpv(),
            new Isf(),
            new Ghostty(),
            new ShaderToyExtension(),
            new Shadertoy(),
            new GlTransitions(),
            new Minecraft(),
            new Iris(),
            new ThreeJs(),
            new RetroArch(),
            new WebEngine(),
            new Glslify(),
            new WebGl(1),
            new WebGl(2),
            new GlslCanvas(),
            UNKNOWN);

    /** Those of all hosts, for reading a file whose host is not known. */
    public static final Conventions CONVENTIONS = shared();

    private static final Map<Host, Conventions> BY_HOST =
            ALL.stream().collect(Collectors.toMap(host -> host, Hosts::own));

    private Hosts() {}

    private static Conventions shared() {
        Map<String, Conventions.Action> directives = new HashMap<>(Conventions.PLAIN.directives());
        List<String> markers = new ArrayList<>();
        List<String> splicePoints = new ArrayList<>();
        Set<String> entryPoints = new TreeSet<>();
        for (Host host : ALL) {
            directives.putAll(host.directives());
            markers.addAll(host.sectionMarkers());
            splicePoints.addAll(host.splicePoints());
            entryPoints.addAll(host.entryPoints());
        }
        Predicate<String> splices =
                Pattern.compile(String.join("|", splicePoints)).asMatchPredicate();
        return new Conventions(directives, markers, splices, entryPoints, version -> version, false);
    }

    /** A host that calls an entry point of its own compiles the author's text as it is, and splices nothing into it. */
    private static Conventions own(Host host) {
        return new Conventions(
                CONVENTIONS.directives(),
                CONVENTIONS.sectionMarkers(),
                (host.entryPoints().isEmpty() ? CONVENTIONS : Conventions.PLAIN).splicePoints(),
                host.entryPoints(),
                host::compiledVersion,
                host.limitsEs100());
    }

    /** Where a host's own files name a macro or a global variable of a shader. */
    public static List<Location> mentionsOf(String name, URI shader, Neighbours neighbours) {
        return ALL.stream()
                .flatMap(host -> host.mentionsOf(name, shader, neighbours).stream())
                .toList();
    }

    /** The shaders before which a host puts a file, though they do not include it. */
    public static List<URI> readersOf(URI file, Neighbours neighbours) {
        return ALL.stream()
                .flatMap(host -> host.readersOf(file, neighbours).stream())
                .distinct()
                .toList();
    }

    /** Whether a shader is for a special case, so that the headers that it shares are better read through another. */
    public static boolean isUnusualEntry(URI shader) {
        return ALL.stream().anyMatch(host -> host.isUnusualEntry(shader));
    }

    /** The files that are the passes of a shader that is kept as a folder, sorted. The folder's URI ends with a slash. */
    public static List<URI> passesIn(URI folder, Neighbours neighbours) {
        return ALL.stream()
                .flatMap(host -> host.passesIn(folder, neighbours).stream())
                .distinct()
                .toList();
    }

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
