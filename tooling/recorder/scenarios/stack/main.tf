locals {
  hostile_keys = ["q\"x - y (z)", "back\\slash\\", "a.b[0]", "<b>&amp;|`", "$${x} %%{y}", "naïve ☃"]
  seed         = terraform_data.seed.id
}

module "network" {
  source = "./network"
  seed   = local.seed
}

module "service" {
  source    = "./service"
  for_each  = toset(["api", "we\"b"])
  subnet_id = module.network.subnet_id
}

resource "terraform_data" "seed" {
  provisioner "local-exec" {
    command = "sleep 0.3"
  }
}

resource "terraform_data" "keyed" {
  for_each = toset(local.hostile_keys)
  input    = local.seed

  provisioner "local-exec" {
    command = "sleep 0.1"
  }
}

resource "terraform_data" "monitor" {
  depends_on = [module.service]

  provisioner "local-exec" {
    command = "sleep 0.2"
  }
}

resource "terraform_data" "smoke_test" {
  input = [terraform_data.monitor.id, terraform_data.keyed["a.b[0]"].id, local.seed]

  provisioner "local-exec" {
    command = "sleep 0.2"
  }
}

resource "terraform_data" "loner" {
  provisioner "local-exec" {
    command = "sleep 0.1"
  }
}
