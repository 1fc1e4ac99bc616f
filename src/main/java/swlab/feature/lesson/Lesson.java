package swlab.feature.lesson;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;

/**
 * One Markdown file.
 *
 * @param summary the first paragraph under its title, for the course list
 * @param strayPictures those in its title, its summary and its pages' titles, where only text is shown
 */
public record Lesson(Path file, String title, String summary, List<Page> pages, List<StyledText> strayPictures) {
    /** The file's name without its ending. */
    public String id() {
        return idOf(file);
    }

    public static String idOf(Path file) {
        return Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC)
                .replaceFirst("\\.[^.]*$", "");
    }

    public List<Page> exercises() {
        return pages.stream().filter(page -> page.exercise() != null).toList();
    }
}
