package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.PredefinedMacros;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** The state as it changes while one segment is read, with a record of what the segment consulted and found. */
final class SegmentContext {
    private final State entry;

    /** What a probe has in place of the bindings of the entry state. */
    private final @Nullable Function<String, @Nullable Binding> probed;
    /** What has been read of the entry state: each name's binding, or just its presence. */
    private final Map<String, Object> consulted = new HashMap<>();

    final Map<String, Binding> changed = new HashMap<>();
    final List<Problem> problems = new ArrayList<>();
    final List<Preprocessed.MacroUse> uses = new ArrayList<>();
    final List<Token> tested = new ArrayList<>(0);
    /** Names that a condition tested while they were not defined. */
    final List<String> missing = new ArrayList<>();

    final PreprocessorLimits budget;

    @Nullable
    Conditional conditional;

    Language language;
    State.Progress progress;
    boolean hasOwnVersion;
    /** The file that is being read, and the index of the line in it. */
    URI file = Configuration.LOCATION;

    int line;
    /** Whether anything depended on {@link #line}, so that the segment cannot move. */
    boolean isPositional;

    SegmentContext(State entry, PreprocessorLimits budget) {
        this(entry, null, budget);
    }

    /** For a {@link ConditionProbe}. */
    SegmentContext(Language language, Function<String, @Nullable Binding> bindings) {
        this(State.initial(language, Configuration.AS_WRITTEN), bindings, new PreprocessorLimits());
    }

    private SegmentContext(
            State entry, @Nullable Function<String, @Nullable Binding> probed, PreprocessorLimits budget) {
        this.probed = probed;
        this.entry = entry;
        this.budget = budget;
        conditional = entry.mode().conditional();
        language = entry.mode().language();
        progress = entry.mode().progress();
        hasOwnVersion = entry.mode().hasOwnVersion();
    }

    /** Whether only a condition's outcome is wanted, and no record of what it names. */
    boolean isProbe() {
        return probed != null;
    }

    /** The very same object as at the entry if nothing has changed, which makes later comparisons quick. */
    State.Mode mode() {
        State.Mode mode = new State.Mode(conditional, language, progress, hasOwnVersion);
        return mode.isSameAs(entry.mode()) ? entry.mode() : mode;
    }

    State state() {
        return entry.then(changed, mode());
    }

    boolean isActive() {
        return conditional == null || conditional.isActive();
    }

    void reach(State.Progress next) {
        if (progress != State.Progress.PRELUDE && progress.compareTo(next) < 0) {
            progress = next;
        }
    }

    @Nullable
    Binding binding(String name) {
        Binding binding = changed.isEmpty() ? null : changed.get(name);
        if (binding != null) {
            return binding;
        }
        Object known = consulted.get(name);
        if (known == null || known instanceof Lookups.Presence) {
            binding = before(name);
            consulted.put(name, binding == null ? Lookups.UNBOUND : binding);
            return binding;
        }
        return known == Lookups.UNBOUND ? null : (Binding) known;
    }

    private @Nullable Binding before(String name) {
        return probed == null ? entry.bindings().get(name) : probed.apply(name);
    }

    /** Unlike {@link #binding}, this leaves the segment valid for another definition of the name. */
    Lookups.Presence presence(String name) {
        Binding binding = changed.get(name);
        if (binding != null) {
            return Lookups.Presence.of(binding);
        }
        Lookups.Presence presence = Lookups.Presence.of(before(name));
        consulted.putIfAbsent(name, presence);
        return presence;
    }

    Lookups lookups() {
        return new Lookups(entry.mode(), consulted);
    }

    Binding.Definition definition(String name) {
        return binding(name) instanceof Binding.Definition definition ? definition : Binding.Definition.NONE;
    }

    /** Answers {@code defined}. */
    boolean isDefined(Token name) {
        Lookups.Presence presence = presence(name.text());
        if (presence == Lookups.Presence.DEFINED || presence == Lookups.Presence.GUARD) {
            if (changed.get(name.text()) instanceof Binding.Definition own && own.macro() != null) {
                uses.add(new Preprocessed.MacroUse(name, own.macro()));
            } else {
                tested.add(name);
            }
            return true;
        }
        if (presence == Lookups.Presence.MISSING && predefined(name.text()) != null) {
            return true;
        }
        noteMissing(name);
        return false;
    }

    void noteMissing(Token name) {
        if (!isReserved(name.text())) {
            missing.add(name.text());
        }
    }

    /** The number that a predefined macro stands for here. */
    @Nullable
    String predefined(String name) {
        if (!isReserved(name)) {
            return null;
        }
        if (name.equals("__VERSION__")) {
            Version version = language.version();
            return Integer.toString(version == null ? 110 : version.number());
        }
        boolean isLine = name.equals("__LINE__");
        if (!isLine && !name.equals("__FILE__")) {
            return PredefinedMacros.value(name, language);
        }
        isPositional |= isLine;
        Binding.Numbering numbering = numbering();
        return Long.toString(isLine ? line + numbering.shift() : numbering.file());
    }

    Binding.Numbering numbering() {
        return binding(Binding.NUMBERING) instanceof Binding.Numbering set ? set : new Binding.Numbering(1, 0);
    }

    static boolean isReserved(String name) {
        return name.startsWith("GL_") || name.startsWith("__") || name.equals("VULKAN");
    }

    void report(PreprocessorMessage message, Token at, Object... arguments) {
        problems.add(message.at(at.site(), arguments));
    }
}
