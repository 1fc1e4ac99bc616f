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
public record Lesson(
        Path file,
        String title,
        String summary,
        List<Page> pages,
        List<StyledText> strayPictures,
        List<SpeakerNote> notes) {
    /** The file's name without its ending. */
    public String id() {
        return idOf(file);
    }

    public static String idOf(Path file) {
        return Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC)
                .replaceFirst("\\.[^.]*$", "");
    }

    /** The speaker's notes on the page with an index, or for -1 those that come before the first page. */
    public List<String> notesOn(int page) {
        int from = page < 0 ? 0 : pages.get(page).line();
        int to = page + 1 < pages.size() ? pages.get(page + 1).line() : Integer.MAX_VALUE;
        return notes.stream()
                .filter(note ->
                        note.line() >= from && note.line() < to && !note.text().isEmpty())
                .map(SpeakerNote::text)
                .toList();
    }

    public List<Page> exercises() {
        return pages.stream().filter(page -> page.exercise() != null).toList();
    }
}
