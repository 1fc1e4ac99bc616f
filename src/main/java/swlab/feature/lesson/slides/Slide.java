package swlab.feature.lesson.slides;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A slide at one stage of its building up. The stages of one slide share their number and their rows.
 *
 * @param page the index of the lesson's page, or {@link #TITLE}
 * @param number counted from 1; 0 for a run that is presented without a lesson
 * @param shown how many of the rows have appeared
 * @param textHeight the room kept for words above a picture on a screen of 1024×768, the same all through a page
 * @param figure an image file, which takes the place of a scene
 */
public record Slide(
        int page,
        int number,
        String heading,
        List<SlideRow> rows,
        int shown,
        double textHeight,
        @Nullable SlideScene scene,
        @Nullable Path figure,
        List<String> notes) {
    public static final int TITLE = -1;

    /** A run with no words around it. */
    public static Slide of(SlideScene scene) {
        return new Slide(0, 0, "", List.of(), 0, 0, scene, null, List.of());
    }

    public boolean hasPicture() {
        return scene != null || figure != null;
    }

    /** The words that have appeared, a row to a line. */
    public String text() {
        return rows.stream().limit(shown).map(SlideRow::plain).collect(Collectors.joining("\n"));
    }
}
