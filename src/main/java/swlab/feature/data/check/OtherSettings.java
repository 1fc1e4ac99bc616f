package swlab.feature.data.check;

import swlab.feature.csv.CsvOptions;
import swlab.feature.data.Rolling;

/** How to read the file and what to compute, if the check is to ask what the user's program answered. */
public record OtherSettings(CsvOptions options, Rolling rolling) {}
