package swlab.shell.ui.kit;

/** What was typed into an editor and left without being used. It is kept across restarts. */
public final class UnusedText {
    /** The settings file has a limit, and escapes can make a text six times as long. */
    private static final int LONGEST = 2_000_000;

    private final Settings settings;
    private final String key;

    public UnusedText(Settings settings, String editor) {
        this.settings = settings;
        this.key = editor + ".unused";
    }

    /** Empty if there is none. */
    public String text() {
        return settings.recall(key);
    }

    /**
     * Returns the text that an editor should start with. That is the unused text if it was typed over this same
     * original.
     */
    public String startFor(String original) {
        return !text().isEmpty() && settings.recall(key + ".over").equals(mark(original)) ? text() : original;
    }

    /** Keeps what was typed. If nothing was changed, the text that was kept earlier stays. */
    public void keep(String original, String typed) {
        if (!typed.equals(startFor(original)) && typed.length() <= LONGEST) {
            settings.remember(key, typed.equals(original) ? "" : typed);
            settings.remember(key + ".over", mark(original));
        }
    }

    public void forget() {
        settings.remember(key, "");
    }

    private static String mark(String original) {
        return Integer.toHexString(original.hashCode());
    }
}
