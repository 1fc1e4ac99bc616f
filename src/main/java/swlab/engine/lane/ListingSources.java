package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import swlab.engine.text.Resources;

/** Where an algorithm's listings come from, by language. Nothing is read until it is shown. */
final class ListingSources {
    private final Class<?> source;
    private final Map<String, Supplier<String>> texts = new LinkedHashMap<>();
    private final Map<String, Class<?>> places = new HashMap<>();

    /** A faulty version has only the listings that were changed, because the others would show the right code. */
    private final Set<String> changedIn = new LinkedHashSet<>();

    ListingSources(Class<?> source) {
        this.source = source;
        texts.put(Listing.JAVA, () -> JavaSource.of(source));
    }

    Class<?> source() {
        return source;
    }

    ListingSources copy() {
        ListingSources copy = new ListingSources(source);
        copy.texts.putAll(texts);
        copy.places.putAll(places);
        return copy;
    }

    void put(String language, Class<?> beside, String file) {
        texts.put(language, () -> Resources.text(beside, file));
        places.put(language, beside);
    }

    void change(String language, String old, String changed) {
        Supplier<String> before = requireNonNull(texts.get(language), language);
        changedIn.add(language);
        String marked = changed.lines()
                .map(line -> line.isBlank() || old.lines().anyMatch(line::equals) ? line : line + "@" + Listing.CHANGED)
                .collect(Collectors.joining("\n", "", changed.endsWith("\n") ? "\n" : ""));
        texts.put(language, () -> {
            String text = before.get();
            int at = text.indexOf(old);
            if (at < 0) {
                throw new IllegalStateException("The " + language + " of " + source.getName() + " lacks " + old);
            }
            return text.substring(0, at) + marked + text.substring(at + old.length());
        });
    }

    /** Pseudocode comes first, if there is any. */
    List<String> languages() {
        List<String> languages = new ArrayList<>(changedIn.isEmpty() ? texts.keySet() : changedIn);
        if (languages.remove(Listing.PSEUDOCODE)) {
            languages.add(0, Listing.PSEUDOCODE);
        }
        return languages;
    }

    List<String> steps() {
        return JavaSource.steps(text(Listing.JAVA));
    }

    Listing listing(String wanted, AggregateFormatter<?> words) {
        String language = languages().contains(wanted) ? wanted : languages().get(0);
        return language.equals(Listing.JAVA)
                ? JavaSource.listing(text(language))
                : Pseudocode.listing(text(language), requireNonNull(places.get(language)), words);
    }

    private String text(String language) {
        return requireNonNull(texts.get(language)).get();
    }
}
