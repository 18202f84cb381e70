package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Reads a unit's outermost sources one after another, each from the state that the one before has left. */
final class Preprocessor {
    private final List<Source> sources;
    private final int preludeCount;
    private final Language language;
    private final Configuration configuration;

    /** {@code sources} has the preludes first, and the root last. */
    Preprocessor(List<Source> sources, int preludeCount, Language language, Configuration configuration) {
        this.sources = sources;
        this.preludeCount = preludeCount;
        this.language = language;
        this.configuration = configuration;
    }

    Preprocessed run(Includes includes, @Nullable Preprocessed previous) {
        SegmentCache cache = previous == null ? new SegmentCache() : previous.cache;
        Run first = new Run(includes, cache, true);
        Preprocessed result = read(first, previous == null ? List.of() : previous.layout.outermost);
        first.trimCache();
        return result.layout.repeatsChunk() ? read(new Run(includes, cache, false), List.of()) : result;
    }

    private Preprocessed read(Run run, List<Inclusion> previous) {
        Source root = sources.get(sources.size() - 1);
        List<Inclusion> outermost = new ArrayList<>();
        List<Inclusion> earlier = new ArrayList<>(previous);
        State initial = State.initial(language, configuration);
        State state = initial;
        try {
            for (Source source : sources) {
                State entry = outermost.size() == preludeCount ? state.afterPreludes() : state;
                Inclusion file = Inclusion.read(source, entry, run, take(earlier, source));
                outermost.add(file);
                state = file.exit();
            }
            int names = state.bindings().size();
            for (Inclusion file : outermost) {
                for (Chunk chunk : file.chunks()) {
                    names += chunk.nameCount;
                }
            }
            PreprocessorLimits.declare(names);
            return new Preprocessed(root, outermost, state, configuration, run.cache);
        } catch (PreprocessorLimits.Exceeded e) {
            return Preprocessed.refused(root, initial, configuration, run.cache, e.reason);
        }
    }

    /** The first reading of a source's document that is left. Several sources may be parts of one. */
    private static @Nullable Inclusion take(List<Inclusion> earlier, Source source) {
        for (int i = 0; i < earlier.size(); i++) {
            if (earlier.get(i).source.uri().equals(source.uri())) {
                return earlier.remove(i);
            }
        }
        return null;
    }
}
