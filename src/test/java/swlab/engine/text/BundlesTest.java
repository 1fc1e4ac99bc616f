package swlab.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** German is complete: every text has a translation. It may leave an argument out, where grammar demands, but adds none. */
class BundlesTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)[|}]");

    static List<Path> bundles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            return files.filter(file -> file.endsWith("messages.properties")).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void germanHasEveryText(Path english) throws IOException {
        Map<String, Set<String>> expected = arguments(english);
        Map<String, Set<String>> german = arguments(english.resolveSibling("messages_de.properties"));
        assertThat(german.keySet()).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected.keySet());
        assertThat(expected.keySet().stream().filter(key -> !expected.get(key).containsAll(german.get(key))))
                .isEmpty();
    }

    private static Map<String, Set<String>> arguments(Path bundle) throws IOException {
        Properties texts = new Properties();
        texts.load(new StringReader(Files.readString(bundle)));
        return texts.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> ARGUMENT.matcher(texts.getProperty(key))
                                .results()
                                .map(match -> match.group(1))
                                .collect(Collectors.toSet())));
    }
}
