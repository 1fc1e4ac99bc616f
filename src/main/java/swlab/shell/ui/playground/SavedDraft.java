package swlab.shell.ui.playground;

import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.shell.ui.kit.Settings;

/**
 * What playground.swl holds. Its first line is a comment that names the scenario's own file, so the two are written in
 * one step and a crash cannot pair a scenario with the wrong file.
 *
 * @param digest of the file as it was last opened or saved
 */
record SavedDraft(String script, boolean edited, @Nullable Path file, String digest) {
    private static final Pattern FIRST_LINE =
            Pattern.compile("# playground: (edited|unedited)(?: (\\S+) (file:\\S+))?\n");

    /** Release 1.0.0 wrote no first line, and kept its facts in the settings. */
    static SavedDraft read(String text, Settings settings) {
        Matcher line = FIRST_LINE.matcher(text);
        if (line.lookingAt()) {
            boolean hasFile = line.group(3) != null;
            return new SavedDraft(
                    text.substring(line.end() - 1),
                    line.group(1).equals("edited"),
                    hasFile ? Path.of(URI.create(line.group(3))) : null,
                    hasFile ? line.group(2) : "");
        }
        String file = settings.recall("playground.file");
        return new SavedDraft(
                text,
                !settings.recall("playground.edited").equals("false"),
                file.isEmpty() ? null : Path.of(file),
                FileLink.digest(text));
    }

    String text() {
        return "# playground: " + (edited ? "edited" : "unedited")
                + (file == null ? "" : " " + digest + " " + file.toUri()) + "\n" + script;
    }
}
