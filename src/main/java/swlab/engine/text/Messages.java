package swlab.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of one package, from the {@code messages.properties} beside its code. */
public final class Messages {
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN);

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");
    private static final ResourceBundle.Control NO_SYSTEM_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private static volatile Locale language = Locale.ENGLISH;

    private final String bundleName;

    private Messages(String bundleName) {
        this.bundleName = bundleName;
    }

    public static Messages of(Class<?> owner) {
        return new Messages(owner.getPackageName() + ".messages");
    }

    public static Locale language() {
        return language;
    }

    public static void setLanguage(Locale chosen) {
        language = chosen;
    }

    /**
     * Fills in {@code {0}}, and {@code {0|value|values}} with the word that suits the count. MessageFormat is avoided
     * because it eats apostrophes and rewrites numbers by locale.
     */
    public String get(String key, Object... arguments) {
        return PLACEHOLDER
                .matcher(bundle(language).getString(key))
                .replaceAll(slot -> Matcher.quoteReplacement(fill(slot, arguments)));
    }

    /** Whether this is the key's text in any language. */
    public boolean says(String key, String text) {
        return LANGUAGES.stream().anyMatch(each -> bundle(each).getString(key).equals(text));
    }

    public boolean has(String key) {
        return bundle(language).containsKey(key);
    }

    /** Writes a count with its thousands marked. German uses a space, because the values beside it have a decimal point. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count)
                .replace(",", of(Messages.class).get("thousands"));
    }

    /** A placeholder that has no argument stays as it is written. */
    private static String fill(MatchResult slot, Object[] arguments) {
        int index = Integer.parseInt(slot.group(1));
        String value = index < arguments.length ? String.valueOf(arguments[index]) : slot.group();
        String one = slot.group(2);
        String several = slot.group(3);
        return one == null ? value : value.equals("1") ? one : several;
    }

    private ResourceBundle bundle(Locale locale) {
        return ResourceBundle.getBundle(bundleName, locale, NO_SYSTEM_LOCALE);
    }
}
