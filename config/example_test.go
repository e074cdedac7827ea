package config_test

import (
	"fmt"
	"log"

	"former/config"
)

func ExampleLoad() {
	cfg, err := config.Load("../config.example.yaml") // "" reads former.yaml, if there is one
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cfg.Language, cfg.Schedule.Timezone, cfg.Discord.Reveal)
	// Output: en Europe/Oslo spoiler
}

func ExampleSolver_Set() {
	solver := config.Default().Solver
	if err := solver.Set("memory", "1GiB"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Options().Memory)
	// Output: 1073741824
}
