package swlab.feature.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import swlab.engine.value.Digits;

class CsvOutTest {
    @Test
    void numbersHaveTheShortestDigitsThatReadBack() throws IOException {
        Random random = new Random(4);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CsvOut csv = new CsvOut(bytes);
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            long digits = random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(18));
            double number = i % 50 == 0
                    ? Math.scalb(1.0, random.nextInt(70) - 15)
                    : i % 2 == 0
                            ? Math.scalb(random.nextDouble(), random.nextInt(80) - 20)
                            : Double.parseDouble(digits + "e" + (random.nextInt(24) - 20));
            number = i % 3 == 0 ? -number : number;
            csv.number(number);
            csv.endRow();
            expected.add(Digits.of(number));
        }
        csv.flush();
        assertThat(bytes.toString(StandardCharsets.UTF_8).lines().toList()).isEqualTo(expected);
    }
}
