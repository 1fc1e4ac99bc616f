package swlab.feature.export;

import java.util.Locale;

/** Everything that a run can be exported as. */
public enum Format {
    PNG(Content.PICTURE, "png", 1),
    SVG(Content.PICTURE, "svg", 1),
    PDF(Content.STEPS, "pdf", 2000),
    GIF(Content.STEPS, "gif", 300),
    HTML(Content.STEPS, "html", 2000),
    PNG_FRAMES(Content.FRAMES, "png", 500),
    SVG_FRAMES(Content.FRAMES, "svg", 500),
    CSV(Content.TABLE, "csv", Integer.MAX_VALUE),
    MARKDOWN(Content.TABLE, "md", 10_000),
    LATEX(Content.TABLE, "tex", 10_000),
    WORKSHEET_PDF(Content.WORKSHEET, "pdf", 200),
    WORKSHEET_LATEX(Content.WORKSHEET, "tex", 200);

    /** What goes into the file, which decides the settings that matter. */
    public enum Content {
        /** The picture at one position. */
        PICTURE,
        /** A picture for every step, in one file. */
        STEPS,
        /** A picture for every step, each in a numbered file. */
        FRAMES,
        TABLE,
        /** The table with blanks, and the answer key in a second file. */
        WORKSHEET;

        public boolean hasSteps() {
            return this == STEPS || this == FRAMES;
        }

        public boolean hasPictures() {
            return this == PICTURE || hasSteps();
        }

        public boolean isOneFile() {
            return this != FRAMES && this != WORKSHEET;
        }
    }

    private final Content content;
    private final String extension;
    private final int limit;

    Format(Content content, String extension, int limit) {
        this.content = content;
        this.extension = extension;
        this.limit = limit;
    }

    public Content content() {
        return content;
    }

    public String extension() {
        return extension;
    }

    /** The most steps or rows that it takes. */
    public int limit() {
        return limit;
    }

    /** The name of its file type. */
    public String title() {
        return switch (extension) {
            case "md" -> "Markdown";
            case "tex" -> "LaTeX";
            default -> extension.toUpperCase(Locale.ROOT);
        };
    }
}
