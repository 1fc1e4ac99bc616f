package swlab.feature.code.problem;

import java.util.Locale;
import java.util.regex.Pattern;

/** A language that solutions are written in. */
public enum Language {
    JAVA("Java", ".java"),
    PYTHON("Python", ".py");

    private static final Pattern PYTHON_FUNCTION =
            Pattern.compile("(?m)^\\h*def\\h+\\w+\\h*\\(|^\\w+\\h*=\\h*lambda\\b");

    private final String title;
    private final String extension;

    Language(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    public String title() {
        return title;
    }

    /** With its dot. */
    public String extension() {
        return extension;
    }

    /** Goes by the file's name, and by the text when the name does not tell. */
    public static Language of(String fileName, String source) {
        for (Language language : values()) {
            if (fileName.toLowerCase(Locale.ROOT).endsWith(language.extension)) {
                return language;
            }
        }
        return PYTHON_FUNCTION.matcher(source).find() ? PYTHON : JAVA;
    }
}
