package swlab.engine.scenario;

import java.util.Map;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;

/** Where a scenario was read from and on which line each setting stood, so that later complaints can point there. */
public record Origin(String file, Map<String, Integer> lines) {
    public static final Origin NONE = new Origin("", Map.of());

    /** Places a complaint at the first of these settings that the text had. */
    public BadInput locate(BadInput complaint, String... keywords) {
        int line = Stream.of(keywords)
                .mapToInt(keyword -> lines.getOrDefault(keyword, 0))
                .filter(n -> n > 0)
                .findFirst()
                .orElse(0);
        return complaint.at(file, line);
    }
}
