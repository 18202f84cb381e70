package org.glslflow.listing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.glslflow.text.Text;

/** A dump, cut into sections that cover all of its lines. */
public final class Log {
    private final Text text;
    private final List<Section> sections;
    /** The first line of each section, then the line count. */
    private final int[] starts;

    private Log(Text text, List<Section> sections) {
        this.text = text;
        this.sections = Collections.unmodifiableList(sections);
        starts = new int[sections.size() + 1];
        for (int i = 0; i < sections.size(); i++) {
            starts[i + 1] = starts[i] + sections.get(i).lines().size();
        }
    }

    public static Log of(Text text) {
        SectionSplitter splitter = new SectionSplitter(text);
        List<Section> sections = new ArrayList<>();
        for (int line = 0; line < text.lineCount(); ) {
            Section section = splitter.sectionAt(line);
            sections.add(section);
            line += section.lines().size();
        }
        return new Log(text, sections);
    }

    /** The log of a later version of the text. Sections that the edit left alone are the same objects. */
    public Log edited(Text newText) {
        if (newText == text) {
            return this;
        }
        Text.Change change = newText.changeSince(text);
        int shift = change.newEnd() - change.oldEnd();
        // A section's end is decided by up to two later lines that are not blank, so two earlier sections may change.
        int first = Math.max(0, indexAt(change.start()) - 2);
        List<Section> result = new ArrayList<>(sections.subList(0, first));
        SectionSplitter splitter = new SectionSplitter(newText);
        for (int line = starts[first]; line < newText.lineCount(); ) {
            int old = Arrays.binarySearch(starts, line < change.newEnd() ? line : line - shift);
            boolean existed = old >= 0 && old < sections.size();
            if (existed && line >= change.newEnd()) {
                result.addAll(sections.subList(old, sections.size()));
                break;
            }
            Section section = splitter.sectionAt(line);
            result.add(existed && sections.get(old).readsLike(section) ? sections.get(old) : section);
            line += section.lines().size();
        }
        return new Log(newText, result);
    }

    public Text text() {
        return text;
    }

    public List<Section> sections() {
        return sections;
    }

    public int firstLine(int section) {
        return starts[section];
    }

    /** The index of the section that holds a line, or of the last one. */
    public int indexAt(int line) {
        int found = Arrays.binarySearch(starts, line);
        return Math.max(0, Math.min(found >= 0 ? found : -found - 2, sections.size() - 1));
    }
}
