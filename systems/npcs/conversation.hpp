// What an NPC says. In any line, $name is the customer's name, and words in {braces} are shown as links.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// The first that fits a line answers it. Those of the customer's topic are tried first.
struct Keyword {
  std::vector<std::string> words;  // any of these, anywhere in the line; with none, any line
  std::vector<std::string> say;    // one line after another
  std::string topic;               // it fits only just after a keyword that `asks` this
  std::string asks;                // the topic of the customer's next line
};
TESSERA_STRUCT(Keyword, words, say, topic, asks)

// An empty line is not said.
struct Conversation {
  std::string greeting = "Welcome, $name.";
  std::string farewell = "Take care, $name.";
  std::string walk_away = "Take care, then.";
  std::string timeout = "Call me when you need me, $name.";
  std::vector<Keyword> keywords;
  std::vector<std::string> hello{"hi", "hello"};
  std::vector<std::string> bye{"bye", "farewell"};
};
TESSERA_ATTRIBUTE(Conversation, greeting, farewell, walk_away, timeout, keywords, hello, bye)

}  // namespace tessera
