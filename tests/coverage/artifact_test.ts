import { testCorpus } from "./reading.ts";

testCorpus();
