package swlab.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
    /** Every frame fills in the same few texts. */
    private static final Map<String, List<Part>> TEMPLATES = new ConcurrentHashMap<>();

    private static volatile Locale language = Locale.ENGLISH;

    /** Plain text, an argument, or the word for one or for several that suits an argument. */
    private record Part(
            String text,
            int argument,
            @Nullable String one,
            @Nullable String several) {
        static final int NO_ARGUMENT = Integer.MAX_VALUE;

        String fill(Object[] arguments) {
            String value = argument < arguments.length ? String.valueOf(arguments[argument]) : text;
            return one == null || several == null ? value : value.equals("1") ? one : several;
        }
    }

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
        String text = bundle(language).getString(key);
        if (text.indexOf('{') < 0) {
            return text;
        }
        StringBuilder filled = new StringBuilder();
        for (Part part : TEMPLATES.computeIfAbsent(text, Messages::parse)) {
            filled.append(part.fill(arguments));
        }
        return filled.toString();
    }

    /** Whether this is the key's text in any language. */
    public boolean says(String key, String text) {
        return LANGUAGES.stream().anyMatch(each -> bundle(each).getString(key).equals(text));
    }

    public boolean has(String key) {
        return bundle(language).containsKey(key);
    }

    /**
     * A count with its thousands marked; in German by a space, because values beside it have a decimal point. Java's formats
     * are slow to load and to run.
     */
    public static String count(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, of(Messages.class).get("thousands"));
        }
        return digits.toString();
    }

    private static List<Part> parse(String text) {
        List<Part> parts = new ArrayList<>();
        Matcher slot = PLACEHOLDER.matcher(text);
        int from = 0;
        for (; slot.find(); from = slot.end()) {
            parts.add(new Part(text.substring(from, slot.start()), Part.NO_ARGUMENT, null, null));
            parts.add(new Part(slot.group(), Integer.parseInt(slot.group(1)), slot.group(2), slot.group(3)));
        }
        parts.add(new Part(text.substring(from), Part.NO_ARGUMENT, null, null));
        return parts;
    }

    private ResourceBundle bundle(Locale locale) {
        return bundles.computeIfAbsent(
                locale, wanted -> ResourceBundle.getBundle(bundleName, wanted, NO_SYSTEM_LOCALE));
    }
}
