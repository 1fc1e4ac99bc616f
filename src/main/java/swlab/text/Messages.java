package swlab.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of one package, from the {@code messages.properties} beside its code. */
public final class Messages {
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN);

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");
    private static final ResourceBundle.Control NO_SYSTEM_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    private static final ClassValue<Messages> OF_CLASS = new ClassValue<>() {
        @Override
        protected Messages computeValue(Class<?> owner) {
            return new Messages(owner.getPackageName() + ".messages");
        }
    };
    private static volatile Locale language = Locale.ENGLISH;

    private final String bundleName;
    private final Map<Locale, ResourceBundle> bundles = new ConcurrentHashMap<>();

    private Messages(String bundleName) {
        this.bundleName = bundleName;
    }

    public static Messages of(Class<?> owner) {
        return OF_CLASS.get(owner);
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
        String text = bundle().getString(key);
        if (text.indexOf('{') < 0) {
            return text;
        }
        return PLACEHOLDER.matcher(text).replaceAll(match -> {
            int index = Integer.parseInt(match.group(1));
            String argument = index < arguments.length ? String.valueOf(arguments[index]) : match.group();
            return Matcher.quoteReplacement(
                    match.group(2) == null ? argument : match.group(argument.equals("1") ? 2 : 3));
        });
    }

    public boolean has(String key) {
        return bundle().containsKey(key);
    }

    /** A count with its thousands marked, as the current language does. Java's formats are slow to load and to run. */
    public static String count(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, of(Messages.class).get("thousands"));
        }
        return digits.toString();
    }

    private ResourceBundle bundle() {
        return bundles.computeIfAbsent(
                language, wanted -> ResourceBundle.getBundle(bundleName, wanted, NO_SYSTEM_LOCALE));
    }
}
